format: 3
title: addmm of an expanded tensor on NaN, inf or huge values with triton.native_matmul returns nan, not inf (triton-interpreter@sm90, simulated)
kind: value
severity: bug
signature: inductor/triton/aten.addmm/result/a native matmul,a persistent reduction,extreme,strided,two-dimensional tiles
replay: python -m fuzz replay crashes/value-addmm-6f6b4a.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 1], values: [-1.0, -2.0]}
    a: {dtype: float32, shape: [2, 2], values: [0.42406708002090454, 0.04667453095316887, -2.028844118118286,
        1.9733161926269531]}
    base: {dtype: float32, shape: [1, 2], values: [.inf, 1.0]}
  setup:
    - b = expand(base, [2, 2])
  body:
    - y = addmm(x, a, b)
  outputs: [y]
compile: {backend: triton-interpreter@sm90, device: cpu, options: {triton.native_matmul: true}}
divergence:
  where: y
  element: [0, 0]
  eager: .inf
  compiled: .nan
  float64: .inf
  wrong: 1 of 4
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: triton-interpreter@sm90
blame: the triton stage, in the code for aten.addmm.default
cured_by: [lowering aten.addmm.default]
related:
  - value-addmm-0c9f1b.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    parts: [aten.addmm]
    harm: result
    needs: [a native matmul, a persistent reduction, extreme, particular values, strided, two-dimensional
        tiles, varied values]
    may_need: [size 1, triton.native_matmul]
    entry: tuned_addmm
    lines: {TritonKernel._get_grid_type: [12, 13, 15], TritonKernel._get_native_matmul_persistent_rblock: [
        3, 4, 8, 10, 13], TritonKernel._get_native_matmul_persistent_rblock/<listcomp>: [0, 1, 2, 3],
      TritonKernel.codegen_kernel: [40, 43, 44, 45, 47, 48, 50], TritonKernel.codegen_static_numels: [
        35], TritonKernel.inductor_meta_per_kernel: [47], TritonKernel.needs_yz_grid_overflow: [7, 8,
        9], tuned_addmm: [5, 9, 10, 11, 24, 25, 34, 35, 37, 39, 41], tuned_mm: [5, 6, 23, 24, 25, 26,
        27, 28, 29, 30, 31, 34, 35, 36, 43, 45, 46, 49]}
triggers:
  - {ops: [addmm], traits: [extreme, strided, triton.native_matmul]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_per_fused_addmm_0(in_out_ptr0, in_ptr0, in_ptr1, in_ptr2, ynumel, xnumel, r0_numel, YBLOCK : tl.constexpr, XBLOCK : tl.constexpr):
      ynumel = 2
      xnumel = 2
      r0_numel = 2
      R0_BLOCK: tl.constexpr = 16
      rnumel = r0_numel
      RBLOCK: tl.constexpr = R0_BLOCK
      yoffset = tl.program_id(1) * YBLOCK
      yindex = yoffset + tl.arange(0, YBLOCK)[:, None, None]
      ymask = yindex < ynumel
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[None, :, None]
      xmask = xindex < xnumel
      r0_index = tl.arange(0, R0_BLOCK)[None, None, :]
      r0_offset = 0
      r0_mask = r0_index < r0_numel
      roffset = r0_offset
      rindex = r0_index
      r0_2 = r0_index
      y0 = yindex
      x1 = xindex
      tmp0 = tl.load(in_ptr0 + (r0_2 + 2*y0), r0_mask & ymask, eviction_policy='evict_last', other=0.0)
      tmp1 = tl.load(in_ptr1 + (x1), xmask, eviction_policy='evict_last')
      tmp8 = tl.load(in_ptr2 + (y0), ymask, eviction_policy='evict_last')
      tmp2 = tl.reshape(tmp0, [YBLOCK, R0_BLOCK])
      tmp3 = tl.broadcast_to(tl.trans(tl.reshape(tmp1, [XBLOCK, 1])), (R0_BLOCK, XBLOCK))
      tmp4 = tl.dot(tmp2, tmp3, input_precision="ieee")
      tmp5 = tl.broadcast_to(tmp4, [YBLOCK, XBLOCK])
      tmp7 = tmp5[:,:,None].to(tl.float32)
      tmp9 = tmp8 + tmp7
      tl.store(in_out_ptr0 + (x1 + 2*y0), tmp9, xmask & ymask)
upstream: null
