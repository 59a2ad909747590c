format: 3
title: kthvalue with triton.decompose_sort_ops returns the wrong strides (triton-interpreter@sm90, simulated)
kind: stride
severity: bug
signature: inductor/layouts/aten.kthvalue/stride/a persistent reduction,a sort
replay: python -m fuzz replay crashes/stride-kthvalue-b90f98.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3], values: [-3.0, 5.0, 0.0, 3.0, -1.0, 4.0, -2.0, 1.0, 2.0]}
  body:
    - y1, y2 = kthvalue(x, 3)
  outputs: [y1]
compile: {backend: triton-interpreter@sm90, device: cpu, options: {triton.decompose_sort_ops: true}}
divergence:
  where: y1
  eager: [1]
  compiled: [3]
first_wrong_stage: triton-interpreter@sm90
blame: the layouts stage, in the code for aten.kthvalue.default
cured_by: [lowering aten.kthvalue.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    parts: [aten.kthvalue]
    harm: stride
    needs: [triton.decompose_sort_ops]
    may_need: [k=, particular values, varied values]
triggers:
  - {ops: [kthvalue], traits: [triton.decompose_sort_ops]}
seen:
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_per_fused_kthvalue_0(in_ptr0, out_ptr0, xnumel, r0_numel, XBLOCK : tl.constexpr):
      xnumel = 3
      r0_numel = 3
      R0_BLOCK: tl.constexpr = 4
      rnumel = r0_numel
      RBLOCK: tl.constexpr = R0_BLOCK
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
      xmask = xindex < xnumel
      r0_index = tl.arange(0, R0_BLOCK)[None, :]
      r0_offset = 0
      r0_mask = r0_index < r0_numel
      roffset = r0_offset
      rindex = r0_index
      r0_1 = r0_index
      x0 = xindex
      tmp0 = tl.load(in_ptr0 + (r0_1 + 3*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
      tmp1 = (r0_1).to(tl.int32)
      tmp2 = tl.broadcast_to(tmp0, [XBLOCK, R0_BLOCK])
      tmp3 = tl.broadcast_to(tmp1, [XBLOCK, R0_BLOCK])
      tmp4, tmp5, = triton_helpers.sort_with_index(tmp2, tmp3, rnumel, 1, stable=True, descending=False)
      tl.store(out_ptr0 + (r0_1 + 3*x0), tmp4, r0_mask & xmask)
also_named:
  - inductor/layouts/aten.median/stride/triton.decompose_sort_ops
  - inductor/layouts/persistent reductions/aten.median/stride/triton.decompose_sort_ops
other_programs:
  - title: median with triton.decompose_sort_ops returns the wrong strides (triton-interpreter@gfx942,
      simulated)
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
      body:
        - y1, y2 = median(x, dim=1)
      outputs: [y1]
    compile: {backend: triton-interpreter@gfx942, device: cpu, options: {triton.decompose_sort_ops: true}}
    divergence:
      where: y1
      eager: [1]
      compiled: [2]
    first_wrong_stage: triton-interpreter@gfx942
    blame: the layouts stage, in the code for aten.median.dim
    cured_by: [lowering aten.median.dim]
    diagnoses:
      - release: 2.16.0+cu132
        stage: layouts
        parts: [aten.median]
        harm: stride
        needs: [triton.decompose_sort_ops]
        may_need: [particular arguments, particular values, varied values]
    triggers:
      - {ops: [median], traits: [triton.decompose_sort_ops]}
    generated: |-
      def triton_per_fused_median_0(in_ptr0, out_ptr0, xnumel, r0_numel, XBLOCK : tl.constexpr):
          xnumel = 2
          r0_numel = 2
          R0_BLOCK: tl.constexpr = 2
          rnumel = r0_numel
          RBLOCK: tl.constexpr = R0_BLOCK
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
          xmask = xindex < xnumel
          r0_index = tl.arange(0, R0_BLOCK)[None, :]
          r0_offset = 0
          r0_mask = r0_index < r0_numel
          roffset = r0_offset
          rindex = r0_index
          r0_1 = r0_index
          x0 = xindex
          tmp0 = tl.load(in_ptr0 + (r0_1 + 2*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
          tmp1 = (r0_1).to(tl.int32)
          tmp2 = tl.broadcast_to(tmp0, [XBLOCK, R0_BLOCK])
          tmp3 = tl.broadcast_to(tmp1, [XBLOCK, R0_BLOCK])
          tmp4, tmp5, = triton_helpers.sort_with_index(tmp2, tmp3, rnumel, 1, stable=True, descending=False)
          tl.store(out_ptr0 + (r0_1 + 2*x0), tmp4, r0_mask & xmask)
  - title: median with keepdim of a strided bfloat16 tensor with triton.decompose_sort_ops returns the
      wrong strides (triton-interpreter@gfx942, simulated)
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: bfloat16, shape: [2, 2, 2], values: [17.0, 17.0, 2.0, 2.0, -6.0, -6.0, -20.0, -20.0]}
      setup:
        - view = base[..., ::2]
        - x = permute(view, [1, 2, 0])
      body:
        - y1, y2 = median(x, dim=2, keepdim=True)
      outputs: [y1]
    compile: {backend: triton-interpreter@gfx942, device: cpu, options: {triton.decompose_sort_ops: true}}
    divergence:
      where: y1
      eager: [1, 1, 1]
      compiled: [2, 1, 1]
    first_wrong_stage: triton-interpreter@gfx942
    blame: persistent reductions, in the code for aten.median.dim (_inductor/codegen/triton.py)
    cured_by: [feature persistent reductions, lowering aten.median.dim]
    diagnoses:
      - release: 2.16.0+cu132
        stage: layouts
        parts: [persistent reductions, aten.median]
        harm: stride
        needs: [triton.decompose_sort_ops]
        may_need: [particular arguments, particular values, varied values]
    triggers:
      - {ops: [median], traits: [half, strided, triton.decompose_sort_ops]}
    generated: |-
      def triton_per_fused_median_0(in_ptr0, out_ptr0, xnumel, r0_numel, XBLOCK : tl.constexpr):
          xnumel = 2
          r0_numel = 2
          R0_BLOCK: tl.constexpr = 2
          rnumel = r0_numel
          RBLOCK: tl.constexpr = R0_BLOCK
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
          xmask = xindex < xnumel
          r0_index = tl.arange(0, R0_BLOCK)[None, :]
          r0_offset = 0
          r0_mask = r0_index < r0_numel
          roffset = r0_offset
          rindex = r0_index
          r0_1 = r0_index
          x0 = xindex
          tmp0 = tl.load(in_ptr0 + (2*x0 + 4*r0_1), r0_mask & xmask, eviction_policy='evict_last', other=0.0).to(tl.float32)
          tmp1 = (r0_1).to(tl.int32)
          tmp2 = tl.broadcast_to(tmp0, [XBLOCK, R0_BLOCK])
          tmp3 = tl.broadcast_to(tmp1, [XBLOCK, R0_BLOCK])
          tmp4, tmp5, = triton_helpers.sort_with_index(tmp2, tmp3, rnumel, 1, stable=True, descending=False)
          tl.store(out_ptr0 + (r0_1 + 2*x0), tmp4, r0_mask & xmask)
upstream: null
# This join is model-labelled.
same_as: [inductor/layouts/aten.median/stride/triton.decompose_sort_ops, inductor/layouts/persistent reductions/aten.median/stride/triton.decompose_sort_ops]
