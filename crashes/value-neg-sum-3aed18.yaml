format: 3
title: floor div then sum of a uint8 tensor returns -1, not 255 (triton-interpreter@sm90, simulated)
kind: value
severity: bug
signature: inductor/triton/result/integer,op div,op sum
replay: python -m fuzz replay crashes/value-neg-sum-3aed18.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [1], values: [0]}
  body:
    - y1 = div(x, 5, rounding_mode='floor')
    - y2 = add(y1, 1)
    - y3 = neg(y2)
    - y4 = sum(y3)
  outputs: [y4]
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  where: y4
  element: []
  eager: 255
  compiled: -1
  float64: 255
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: triton-interpreter@sm90
blame: the triton stage, in the code for aten.sum.default
cured_by: [lowering aten.sum.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    harm: result
    needs: [integer, op div, op sum]
    may_need: [op add, op neg]
    entry: sum_
    lines: {TritonOverrides.floordiv: [11, 12, 17, 18, 19, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32], TritonOverrides.truncdiv: [
        5], floordiv: [2]}
triggers:
  - {ops: [div, sum], traits: [integer]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_poi_fused_add_div_neg_sum_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 1
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = tl.full([XBLOCK], True, tl.int1)[:]
      tmp0 = tl.load(in_ptr0 + (0))
      tmp1 = tl.broadcast_to(tmp0, [XBLOCK])
      tmp2 = tl.full([1], 5, tl.uint8)
      tmp3 = tl.full([1], 0, tl.int32)
      tmp4 = tl.full([1], 1, tl.int32)
      tmp5 = tmp2 == tmp3
      tmp6 = tl.where(tmp5, tmp4, tmp2)
      tmp7 = tmp6 < tmp3
      tmp8 = tmp1 < tmp3
      tmp9 = tmp7 & tmp8
      tmp10 = tmp1 - tmp6
      tmp11 = tl.where(tmp9, tmp10, tmp1)
      tmp12 = tmp3 - tmp11
      tmp13 = tl.where(tmp7, tmp12, tmp11)
      tmp14 = tmp3 - tmp6
      tmp15 = tl.where(tmp7, tmp14, tmp6)
      tmp16 = tmp13 < tmp3
      tmp17 = ~tmp13
      tmp18 = tl.where(tmp16, tmp17, tmp13)
      tmp19 = tmp18 // tmp15
      tmp20 = ~tmp19
      tmp21 = tl.where(tmp16, tmp20, tmp19)
      tmp22 = tmp21 + tmp4
      tmp23 = tl.where(tmp9, tmp22, tmp21)
      tmp24 = tl.where(tmp5, tmp3, tmp23)
      tmp25 = tl.full([1], 1, tl.uint8)
      tmp26 = tmp24 + tmp25
      tmp27 = -tmp26
      tmp28 = tmp27.to(tl.int64)
      tl.store(out_ptr0 + (tl.full([XBLOCK], 0, tl.int32).broadcast_to(XBLOCK)), tmp28, None)
upstream: null
