format: 3
title: searchsorted on NaN, inf or huge values returns 0, not 1 (triton-interpreter@sm90, simulated)
kind: value
severity: bug
signature: inductor/triton/aten.searchsorted/result/extreme
replay: python -m fuzz replay crashes/value-searchsorted-62b0d9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [.nan]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y = searchsorted(x, a)
  outputs: [y]
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  where: y
  element: [0]
  eager: 1
  compiled: 0
  float64: 1
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: triton-interpreter@sm90
blame: searchsorted, in the code for aten.searchsorted.Tensor (_inductor/lowering.py:3620)
cured_by: [lowering aten.searchsorted.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    parts: [aten.searchsorted]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [particular sizes, size 1]
    entry: searchsorted
    lines: {searchsorted: [10, 13, 14, 15, 16, 30, 33, 34, 38, 40, 43, 45, 81, 82, 83, 84, 85, 86, 89,
        91], searchsorted/<lambda>: [0, 1], searchsorted/inner_fn: [1, 2, 3, 4, 5, 6, 7, 8, 10, 11]}
triggers:
  - {ops: [searchsorted], traits: [extreme]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_poi_fused_searchsorted_0(in_ptr0, in_ptr1, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 1
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = tl.full([XBLOCK], True, tl.int1)[:]
      tmp0 = tl.load(in_ptr0 + (0))
      tmp1 = tl.broadcast_to(tmp0, [XBLOCK])
      tmp2 = triton_helpers.bucketize_binary_search(tmp1, in_ptr1, 1, 1, 1, 0, tl.int64, False, None, None, None, )
      tl.store(out_ptr0 + (tl.full([XBLOCK], 0, tl.int32).broadcast_to(XBLOCK)), tmp2, None)
upstream: null
