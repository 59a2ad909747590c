format: 3
title: 'mul then remainder then getitem crashes: an illegal memory access was encountered (triton-interpreter@gfx942, simulated)'
kind: crash
severity: bug
signature: inductor/triton/result/op arange,op getitem,op mul,op remainder,particular arguments
replay: python -m fuzz replay crashes/crash-remainder-getitem-c32fc7.yaml
program:
  inputs:
    x: {dtype: float32, shape: [9], values: [-2.0, 2.0, 0.0, -3.0, 3.0, -1.0, -4.0, 1.0, -5.0]}
  body:
    - y1 = arange(9, dtype=int32)
    - y2 = mul(y1, -12009599006321322)
    - y3 = remainder(y2, 9)
    - y4 = x[y3]
  outputs: [y4]
compile: {backend: triton-interpreter@gfx942, device: cpu}
divergence:
  cause: an illegal memory access was encountered
first_wrong_stage: triton-interpreter@gfx942
blame: the triton stage, in the code for aten.index.Tensor
cured_by: [lowering aten.index.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    harm: result
    needs: [op arange, op getitem, op mul, op remainder, particular arguments]
    may_need: [integer, op index]
    entry: index
    lines: {TritonKernel.check_bounds: [8]}
triggers:
  - {ops: [arange, getitem, mul, remainder], traits: [integer]}
seen:
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_poi_fused_arange_index_mul_remainder_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 9
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = xindex < xnumel
      x0 = xindex
      tmp0 = tl.load(in_ptr0 + (((1431655766*x0) % 9)), xmask, eviction_policy='evict_last')
      tl.store(out_ptr0 + (x0), tmp0, xmask)
upstream: null
