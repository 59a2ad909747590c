format: 3
title: 'addmm with beta=0 and alpha=0 on a later call with max_autotune_gemm crashes: an argument that its kernel was not built for (triton-interpreter@sm90, simulated)'
kind: crash
severity: bug
signature: inductor/triton/aligned arguments/crash an argument that its kernel was not built for/a later call with other offsets,max_autotune_gemm
replay: python -m fuzz replay crashes/crash-addmm-b68650.yaml
program:
  inputs:
    a: {dtype: float32, shape: [12, 80], requires_grad: true, values: {recipe: small-integers, seed: 98}}
    x: {dtype: float32, shape: [12, 1], requires_grad: true, values: [3.0, 2.0, -6.0, -3.0, 5.0, -1.0,
        -2.0, 0.0, -4.0, 1.0, 4.0, -5.0]}
    b: {dtype: float32, shape: [80, 1], requires_grad: true, values: {recipe: small-integers, seed: 2}}
  body:
    - y = addmm(x, a, b, beta=0, alpha=0)
  outputs: [y]
  later_calls:
    - inputs:
        base: {dtype: float32, shape: [1726], requires_grad: true, values: {recipe: small-integers, seed: 487}}
        x: {dtype: float32, shape: [12, 1], requires_grad: true, values: [3.0, 2.0, -6.0, -3.0, 5.0, -1.0,
            -2.0, 0.0, -4.0, 1.0, 4.0, -5.0]}
        b: {dtype: float32, shape: [80, 1], requires_grad: true, values: {recipe: small-integers, seed: 2}}
      setup:
        - a = as_strided(base, [12, 80], [80, 1], 1)
  backward: true
compile: {backend: triton-interpreter@sm90, device: cpu, options: {max_autotune_gemm: true}}
divergence:
  cause: an argument that its kernel was not built for
first_wrong_stage: triton-interpreter@sm90
cured_by: [feature aligned arguments, lowering aten.mm.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    parts: [aligned arguments]
    harm: crash an argument that its kernel was not built for
    needs: [a later call with other offsets, max_autotune_gemm]
triggers:
  - {ops: [addmm], traits: [a later call with other offsets, backward, max_autotune_gemm]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_poi_fused_addmm_0(out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 12
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = xindex < xnumel
      x0 = xindex
      tmp0 = tl.full([1], 0.0, tl.float32)
      tl.store(out_ptr0 + (x0), tmp0, xmask)
upstream: null
