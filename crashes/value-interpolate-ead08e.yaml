format: 3
title: bilinear interpolate with size of a float64 tensor with dynamic shapes returns -2.0000004172325134, not -1.9999999999999998 (triton-interpreter, interpreted)
kind: value
severity: bug
signature: inductor/lowering aten.mul.Tensor/value/bilinear/2d,dynamic,float64
replay: python -m fuzz replay crashes/value-interpolate-ead08e.yaml
program:
  inputs:
    x: {dtype: float64, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0,
        0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
  body:
    - y = interpolate(x, size=[8, 6], mode='bilinear')
  outputs: [y]
compile: {backend: triton-interpreter, device: cpu, dynamic: true}
divergence:
  where: y
  element: [0, 0, 0, 3]
  eager: -1.9999999999999998
  compiled: -2.0000004172325134
  float64: -1.9999999999999998
  wrong: 96 of 192
  dynamo_same: true
  proved_by: runs of its ATen ops
first_wrong_stage: triton-interpreter
blame: the triton stage, in the code for aten.mul.Tensor
cured_by: [lowering aten.mul.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    parts: [aten.mul]
    harm: result
    needs: [dynamic, float64]
    may_need: [align_corners=False, output_size=]
    entry: mul
    lines: {TritonKernelOverrides.index_expr: [21], TritonKernelOverrides.value_expr: [6, 7, 8, 9, 11,
        12, 14, 15, 16, 17, 18, 19, 20, 21, 25, 26], TritonOverrides.minimum: [3], index_impl_helper/<listcomp>: [
        0], index_impl_helper/inner_fn: [1], index_output_size_and_inner_fn/<listcomp>: [0], index_output_size_and_inner_fn/fn: [
        1, 3, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 17, 18, 20, 21, 23, 24, 25, 26, 27, 28, 29, 32, 33,
        34, 36]}
  - release: 2.13.0+cpu
    stage: triton
    parts: [aten.mul]
    harm: result
    needs: [dynamic, float64]
    may_need: [align_corners=False, output_size=]
    entry: mul
    lines: {TritonKernelOverrides.index_expr: [20], TritonKernelOverrides.value_expr: [6, 7, 8, 10, 11,
        13, 14, 15, 16, 17, 18, 19, 21], TritonOverrides.minimum: [3, 6], index_impl_helper/<listcomp>: [
        0], index_impl_helper/inner_fn: [1], index_output_size_and_inner_fn/<listcomp>: [0], index_output_size_and_inner_fn/fn: [
        1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 22, 23, 24, 25, 28, 29, 30,
        32]}
triggers:
  - {ops: [interpolate], traits: [dynamic, float64]}
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_poi_fused__to_copy__unsafe_index_add_arange_clamp_mul_sub_view_0(in_ptr0, out_ptr0, ks0, xnumel, XBLOCK : tl.constexpr):
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = xindex < xnumel
      x1 = ((xindex // 6) % 8)
      x0 = (xindex % 6)
      x2 = xindex // 48
      x3 = xindex
      tmp0 = (x1).to(tl.float64)
      tmp1 = tl.full([1], 0.5, tl.float64)
      tmp2 = tmp0 + tmp1
      tmp3 = (ks0 / 8).to(tl.float64)
      tmp4 = tmp2 * tmp3
      tmp5 = tmp4 - tmp1
      tmp6 = tl.full([1], 0.0, tl.float64)
      tmp7 = tl.maximum(tmp5, tmp6, tl.PropagateNan.ALL)
      tmp8 = tmp7.to(tl.int64)
      tmp9 = (x0).to(tl.float64)
      tmp10 = tmp9 + tmp1
      tmp11 = (ks0 / 6).to(tl.float64)
      tmp12 = tmp10 * tmp11
      tmp13 = tmp12 - tmp1
      tmp14 = tl.maximum(tmp13, tmp6, tl.PropagateNan.ALL)
      tmp15 = tmp14.to(tl.int64)
      tmp16 = tl.load(in_ptr0 + (tmp15 + ks0*tmp8 + x2*ks0*ks0), xmask, eviction_policy='evict_last')
      tmp17 = tl.full([1], 1, tl.int64)
      tmp18 = tmp15 + tmp17
      tmp19 = ((-1) + ks0).to(tl.int32)
      tmp20 = tl.minimum(tmp18, tmp19, tl.PropagateNan.ALL)
      tmp21 = tl.load(in_ptr0 + (tmp20 + ks0*tmp8 + x2*ks0*ks0), xmask, eviction_policy='evict_last')
      tmp22 = tmp21 - tmp16
      tmp23 = (tmp9).to(tl.float64)
      tmp24 = tmp23 + tmp1
      tmp25 = (tmp11).to(tl.float64)
      tmp26 = tmp24 * tmp25
      tmp27 = tmp26 - tmp1
      tmp28 = tl.maximum(tmp27, tmp6, tl.PropagateNan.ALL)
      tmp29 = tmp28.to(tl.int64)
      tmp30 = tmp29.to(tl.float64)
      tmp31 = tmp28 - tmp30
  ...
also_named:
  - triton-interpreter/triton/value/interpolate:bilinear/2d,dynamic,float64
upstream: null
