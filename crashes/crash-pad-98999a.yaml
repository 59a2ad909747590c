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
also_named:
  - inductor/triton/unrolled reductions/result/offset=,offset=1,op diagflat,op softmax,particular sizes
  - inductor/triton/unrolled reductions/result/op pad,op sum
  - inductor/triton/unrolled reductions/result/op slice_scatter,op sum
other_programs:
  - title: 'pad then sum crashes: an illegal memory access was encountered (triton-interpreter@sm90, simulated)'
    kind: crash
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
      body:
        - y1 = pad(x, [0, 2])
        - y2 = sum(y1)
      outputs: [y2]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      cause: an illegal memory access was encountered
    first_wrong_stage: triton-interpreter@sm90
    blame: ComputedBuffer.get_fill_order, in the code for aten.sum.default (_inductor/ir.py:6257)
    cured_by: [feature unrolled reductions, lowering aten.sum.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: triton
        parts: [unrolled reductions]
        harm: result
        needs: [op pad, op sum]
        may_need: [op constant_pad_nd]
        entry: sum_
        lines: {ComputedBuffer.get_fill_order: [8, 9, 10, 12, 15, 17, 22, 24, 28, 29, 32, 33, 34, 36,
            38], ComputedBuffer.get_fill_order/<genexpr>: [0, 1, 2], ComputedBuffer.get_fill_order/<listcomp>: [
            0, 1, 2, 3], ComputedBuffer.get_fill_order/<listcomp>.<dictcomp>: [0], MutableBox.realize_hint: [
            1], StorageBox.realize_hint: [4, 5, 6]}
    triggers:
      - {ops: [pad, sum], traits: []}
    generated: |-
      def triton_poi_fused_constant_pad_nd_sum_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 1
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = tl.full([XBLOCK], True, tl.int1)[:]
          tmp0 = tl.full([1], 0, tl.int64)
          tmp1 = tmp0 >= tmp0
          tmp2 = tl.full([1], 2, tl.int64)
          tmp3 = tmp0 < tmp2
          tmp4 = tl.load(in_ptr0 + (0))
          tmp5 = tl.broadcast_to(tmp4, [XBLOCK])
          tmp6 = tl.where(tmp3, tmp5, 0.0)
          tmp7 = tmp0 >= tmp2
          tmp8 = tl.full([1], 4, tl.int64)
          tmp9 = tmp0 < tmp8
          tmp10 = tl.full([1], 0.0, tl.float32)
          tmp11 = tl.full(tmp10.shape, 0.0, tmp10.dtype)
          tmp12 = tl.where(tmp7, tmp10, tmp11)
          tmp13 = tl.where(tmp3, tmp6, tmp12)
          tmp14 = tl.full([1], 1, tl.int64)
          tmp15 = tmp14 >= tmp0
          tmp16 = tmp14 < tmp2
          tmp17 = tl.load(in_ptr0 + (1))
          tmp18 = tl.broadcast_to(tmp17, [XBLOCK])
          tmp19 = tl.where(tmp16, tmp18, 0.0)
          tmp20 = tmp14 >= tmp2
          tmp21 = tmp14 < tmp8
          tmp22 = tl.full([1], 0.0, tl.float32)
          tmp23 = tl.full(tmp22.shape, 0.0, tmp22.dtype)
          tmp24 = tl.where(tmp20, tmp22, tmp23)
          tmp25 = tl.where(tmp16, tmp19, tmp24)
          tmp26 = tmp13 + tmp25
          tmp27 = tmp2 >= tmp0
          tmp28 = tmp2 < tmp2
          tmp29 = tl.load(in_ptr0 + (2))
          tmp30 = tl.broadcast_to(tmp29, [XBLOCK])
          tmp31 = tl.where(tmp28, tmp30, 0.0)
          tmp32 = tmp2 >= tmp2
          tmp33 = tmp2 < tmp8
          tmp34 = tl.full([1], 0.0, tl.float32)
      ...
  - title: 'slice_scatter with end=-1 then sum crashes: an illegal memory access was encountered (triton-interpreter@sm90,
      simulated)'
    kind: crash
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [5], values: [0.0, -1.0, 1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [4], values: [-2.0, 1.0, 0.0, -1.0]}
      body:
        - y1 = slice_scatter(x, a, end=-1)
        - y2 = sum(y1)
      outputs: [y2]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      cause: an illegal memory access was encountered
    first_wrong_stage: triton-interpreter@sm90
    blame: SliceView.normalize_start_end, in the code for aten.sum.default (_inductor/ir.py:4869)
    cured_by: [feature unrolled reductions, lowering aten.sum.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: triton
        parts: [unrolled reductions]
        harm: result
        needs: [op slice_scatter, op sum]
        may_need: [particular arguments]
        entry: sum_
        lines: {MutableBox.realize_hint: [1], SliceView.normalize_start_end: [8, 9, 11, 12, 13, 14, 16,
            25, 26, 28, 39, 48, 49, 50], SliceView.normalize_start_end/<genexpr>: [0, 1, 2, 3], SliceView.normalize_start_end/clamp: [
            1, 2, 4, 5, 6, 9], SliceView.normalize_start_end/clamp_wrap: [3, 5, 6, 7], StorageBox.realize_hint: [
            4, 5, 6]}
    triggers:
      - {ops: [slice_scatter, sum], traits: []}
    generated: |-
      def triton_poi_fused_sum_0(in_ptr0, in_ptr1, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 1
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = tl.full([XBLOCK], True, tl.int1)[:]
          tmp6 = tl.load(in_ptr1 + (0))
          tmp7 = tl.broadcast_to(tmp6, [XBLOCK])
          tmp14 = tl.load(in_ptr1 + (1))
          tmp15 = tl.broadcast_to(tmp14, [XBLOCK])
          tmp23 = tl.load(in_ptr1 + (2))
          tmp24 = tl.broadcast_to(tmp23, [XBLOCK])
          tmp32 = tl.load(in_ptr1 + (3))
          tmp33 = tl.broadcast_to(tmp32, [XBLOCK])
          tmp40 = tl.load(in_ptr1 + (4))
          tmp41 = tl.broadcast_to(tmp40, [XBLOCK])
          tmp0 = tl.full([1], 0, tl.int64)
          tmp1 = tl.full([1], 4, tl.int64)
          tmp2 = tmp0 < tmp1
          tmp3 = tl.load(in_ptr0 + (0))
          tmp4 = tl.broadcast_to(tmp3, [XBLOCK])
          tmp5 = tl.where(tmp2, tmp4, 0.0)
          tmp8 = tl.where(tmp2, tmp5, tmp7)
          tmp9 = tl.full([1], 1, tl.int64)
          tmp10 = tmp9 < tmp1
          tmp11 = tl.load(in_ptr0 + (1))
          tmp12 = tl.broadcast_to(tmp11, [XBLOCK])
          tmp13 = tl.where(tmp10, tmp12, 0.0)
          tmp16 = tl.where(tmp10, tmp13, tmp15)
          tmp17 = tmp8 + tmp16
          tmp18 = tl.full([1], 2, tl.int64)
          tmp19 = tmp18 < tmp1
          tmp20 = tl.load(in_ptr0 + (2))
          tmp21 = tl.broadcast_to(tmp20, [XBLOCK])
          tmp22 = tl.where(tmp19, tmp21, 0.0)
          tmp25 = tl.where(tmp19, tmp22, tmp24)
          tmp26 = tmp17 + tmp25
          tmp27 = tl.full([1], 3, tl.int64)
          tmp28 = tmp27 < tmp1
          tmp29 = tl.load(in_ptr0 + (3))
          tmp30 = tl.broadcast_to(tmp29, [XBLOCK])
      ...
  - title: 'diagflat with offset=1 then softmax crashes: an illegal memory access was encountered (triton-interpreter@sm90,
      simulated)'
    kind: crash
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
      body:
        - y1 = diagflat(x, offset=1)
        - y2 = softmax(y1, dim=1)
      outputs: [y2]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      cause: an illegal memory access was encountered
    first_wrong_stage: triton-interpreter@sm90
    blame: unrolled reductions, in the code for prims.prepare_softmax_online.default (_inductor/ir.py)
    cured_by: [feature unrolled reductions, lowering prims.prepare_softmax_online.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: triton
        parts: [unrolled reductions]
        harm: result
        needs: [offset=, offset=1, op diagflat, op softmax, particular sizes]
        may_need: [half_to_float=False, op _softmax, op diag_embed, op view, particular arguments, size=,
          size=negative]
        entry: prepare_softmax_online
        lines: {StorageBox.mark_reuse: [2], StorageBox.should_realize_on_reuse: [31]}
    triggers:
      - {ops: [diagflat, softmax], traits: []}
    generated: |-
      def triton_poi_fused_diag_embed_prepare_softmax_online_0(in_ptr0, out_ptr0, out_ptr1, xnumel, XBLOCK : tl.constexpr):
          xnumel = 3
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = xindex
          tmp0 = tl.full([1], 0, tl.int64)
          tmp1 = (1 + x0).to(tl.int64)
          tmp2 = (tmp1).to(tl.int64)
          tmp3 = tmp0 == tmp2
          tmp4 = tmp0 >= tmp0
          tmp5 = tl.full([1], 1, tl.int64)
          tmp6 = tmp0 < tmp5
          tmp7 = tl.full([1], 0.0, tl.float32)
          tmp8 = tl.full(tmp7.shape, 0.0, tmp7.dtype)
          tmp9 = tl.where(tmp6, tmp7, tmp8)
          tmp10 = tmp0 >= tmp5
          tmp11 = tl.full([1], 3, tl.int64)
          tmp12 = tmp0 < tmp11
          tmp13 = tl.load(in_ptr0 + (-1))
          tmp14 = tl.broadcast_to(tmp13, [XBLOCK])
          tmp15 = tl.where(tmp10, tmp14, 0.0)
          tmp16 = tl.where(tmp6, tmp9, tmp15)
          tmp17 = tl.full([1], 0.0, tl.float32)
          tmp18 = tl.where(tmp3, tmp16, tmp17)
          tmp19 = tmp5 == tmp2
          tmp20 = tmp5 >= tmp0
          tmp21 = tmp5 < tmp5
          tmp22 = tl.full([1], 0.0, tl.float32)
          tmp23 = tl.full(tmp22.shape, 0.0, tmp22.dtype)
          tmp24 = tl.where(tmp21, tmp22, tmp23)
          tmp25 = tmp5 >= tmp5
          tmp26 = tmp5 < tmp11
          tmp27 = tl.load(in_ptr0 + (0))
          tmp28 = tl.broadcast_to(tmp27, [XBLOCK])
          tmp29 = tl.where(tmp25, tmp28, 0.0)
          tmp30 = tl.where(tmp21, tmp24, tmp29)
          tmp31 = tl.where(tmp19, tmp30, tmp17)
          tmp32 = tl.maximum(tmp18, tmp31, tl.PropagateNan.ALL)
          tmp33 = tl.full([1], 2, tl.int64)
      ...
upstream: null
# This join is model-labelled.
same_as: ['inductor/triton/unrolled reductions/result/offset=,offset=1,op diagflat,op softmax,particular
    sizes', 'inductor/triton/unrolled reductions/result/op pad,op sum', 'inductor/triton/unrolled reductions/result/op
    slice_scatter,op sum']
