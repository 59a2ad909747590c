format: 3
title: 'pad crashes: an illegal memory access was encountered (triton-interpreter@sm90, simulated)'
kind: crash
severity: bug
signature: inductor/triton/aten.constant_pad_nd/result/pad=negative,particular sizes,size 1
replay: python -m fuzz replay crashes/crash-pad-98999a.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 1], values: [-1.0, -2.0]}
  body:
    - y = pad(x, [3, 0, -2, 1])
  outputs: [y]
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  cause: an illegal memory access was encountered
first_wrong_stage: triton-interpreter@sm90
blame: the triton stage, in the code for aten.constant_pad_nd.default
cured_by: [lowering aten.constant_pad_nd.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    parts: [aten.constant_pad_nd]
    harm: result
    needs: [pad=negative, particular sizes, size 1]
    may_need: [pad=, particular arguments, value=, value=0]
    entry: constant_pad_nd
    lines: {TritonKernel._broadcast_shape_with_masks: [5, 8, 9, 10, 11, 13, 15], TritonKernel._mask_shape: [
        1, 2]}
triggers:
  - {ops: [pad], traits: []}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_poi_fused_constant_pad_nd_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 4
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = xindex < xnumel
      x0 = xindex
      tmp0 = tl.full([1], 2, tl.int64)
      tmp1 = tl.full([1], 0, tl.int64)
      tmp2 = tmp0 >= tmp1
      tmp3 = tmp0 < tmp0
      tmp4 = ((-3) + x0).to(tl.int32)
      tmp5 = tmp4 >= tmp1
      tmp6 = tmp2 & tmp3
      tmp7 = tmp6 & tmp5
      tmp8 = tl.load(in_ptr0 + (2))
      tmp9 = tl.broadcast_to(tmp8, [XBLOCK])
      tmp10 = tl.where(tmp7, tmp9, 0.0)
      tl.store(out_ptr0 + (x0), tmp10, xmask)
upstream: null
