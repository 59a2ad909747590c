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
upstream: null
