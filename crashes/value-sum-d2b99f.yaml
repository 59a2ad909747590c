format: 3
title: sum to bool returns False, not True (triton-interpreter@gfx942, simulated)
kind: value
severity: bug
signature: inductor/triton/unrolled reductions/aten.sum/result/dtype=,particular sizes
replay: python -m fuzz replay crashes/value-sum-d2b99f.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  body:
    - y = sum(x, dim=1, dtype=bool)
  outputs: [y]
compile: {backend: triton-interpreter@gfx942, device: cpu}
divergence:
  where: y
  element: [1]
  eager: true
  compiled: false
  float64: true
  wrong: 1 of 2
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: triton-interpreter@gfx942
blame: unrolled reductions, in the code for aten.sum.dim_IntList (_inductor/ir.py)
cured_by: [feature unrolled reductions, lowering aten.sum.dim_IntList]
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    parts: [unrolled reductions, aten.sum]
    harm: result
    needs: [dtype=, particular sizes]
    may_need: [particular arguments]
triggers:
  - {ops: [sum], traits: []}
seen:
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_poi_fused_sum_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 2
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = xindex < xnumel
      x0 = xindex
      tmp0 = tl.load(in_ptr0 + (2*x0), xmask, eviction_policy='evict_last')
      tmp2 = tl.load(in_ptr0 + (1 + 2*x0), xmask, eviction_policy='evict_last')
      tmp1 = (tmp0 != 0)
      tmp3 = (tmp2 != 0)
      tmp4 = tmp1 + tmp3
      tl.store(out_ptr0 + (x0), tmp4, xmask)
also_named:
  - inductor/triton/aten.sum/result/dtype=,particular sizes,particular values,size 1
other_programs:
  - title: nansum to bool with keepdim returns False, not True (triton-interpreter@gfx942, simulated)
    kind: value
    severity: bug
    program:
      inputs:
        x0: {dtype: float32, shape: [129, 1, 4], values: {recipe: small-integers, seed: 20}}
      body:
        - v0 = nansum(x0, dim=[0, 1], keepdim=True, dtype=bool)
      outputs: [v0]
    compile: {backend: triton-interpreter@gfx942, device: cpu}
    divergence:
      where: v0
      element: [0, 0, 1]
      eager: true
      compiled: false
      float64: true
      wrong: 1 of 4
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: triton-interpreter@gfx942
    blame: the triton stage, in the code for aten.sum.dim_IntList
    cured_by: [lowering aten.sum.dim_IntList]
    diagnoses:
      - release: 2.16.0+cu132
        stage: triton
        parts: [aten.sum]
        harm: result
        needs: [dtype=, particular sizes, particular values, size 1]
        may_need: [a looped reduction]
        entry: sum_
        lines: {TritonOverrides.isnan: [4], TritonOverrides.to_dtype: [64]}
    triggers:
      - {ops: [nansum], traits: []}
    generated: |-
      def triton_red_fused_nansum_0(in_ptr0, out_ptr0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
          xnumel = 4
          r0_numel = 129
          rnumel = r0_numel
          RBLOCK: tl.constexpr = R0_BLOCK
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
          xmask = xindex < xnumel
          r0_base = tl.arange(0, R0_BLOCK)[None, :]
          rbase = r0_base
          x0 = xindex
          _tmp6 = tl.full([XBLOCK, R0_BLOCK], False, tl.int1)
          for r0_offset in tl.range(0, r0_numel, R0_BLOCK, num_stages = 2):
              r0_index = r0_offset + r0_base
              r0_mask = r0_index < r0_numel
              roffset = r0_offset
              rindex = r0_index
              r0_1 = r0_index
              tmp0 = tl.load(in_ptr0 + (x0 + 4*r0_1), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
              tmp1 = libdevice.isnan(tmp0).to(tl.int1)
              tmp2 = tl.full([1, 1], 0.0, tl.float32)
              tmp3 = tl.where(tmp1, tmp2, tmp0)
              tmp4 = (tmp3 != 0)
              tmp5 = tl.broadcast_to(tmp4, [XBLOCK, R0_BLOCK])
              tmp7 = _tmp6 + tmp5
              _tmp6 = tl.where(r0_mask & xmask, tmp7, _tmp6)
          tmp8 = _tmp6.to(tl.int8)
          tmp6 = tl.sum(tmp8, 1)[:, None].to(tl.int1)
          tl.store(out_ptr0 + (x0), tmp6, xmask)
upstream: null
# This join is model-labelled.
same_as: ['inductor/triton/aten.sum/result/dtype=,particular sizes,particular values,size 1']
