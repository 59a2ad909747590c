format: 3
title: baddbmm with alpha=0 then reciprocal on NaN, inf or huge values returns nan, not 0.125 (triton-interpreter@sm90, simulated)
kind: value
severity: bug
signature: inductor/pattern/unfuse_bias_baddbmm_to_pointwise/result/alpha=,extreme
replay: python -m fuzz replay crashes/value-baddbmm-reciprocal-c88fd0.yaml
program:
  inputs:
    x: {dtype: float32, shape: [8, 4], values: [8.0, -2.0, -14.0, -5.0, -10.0, 3.0, -12.0, -15.0, 9.0,
        7.0, -9.0, 13.0, -6.0, -13.0, -8.0, 10.0, -3.0, 6.0, 4.0, -4.0, -16.0, -11.0, 1.0, -17.0, 14.0,
        5.0, 2.0, -7.0, -1.0, 11.0, 12.0, 0.0]}
    a: {dtype: float32, shape: [1, 8, 16], values: [.inf, .inf, 5.720233555905753e+21, .inf, .inf, .inf,
        .inf, .inf, .inf, .inf, .inf, 6.68644096835071e+33, .inf, .inf, .inf, .inf, .inf, .inf, .inf,
        .inf, .inf, .inf, .inf, 1.4894775857577984e+16, .inf, .inf, .inf, .inf, 4.880792617797852, .inf,
        .inf, .inf, .inf, 18948.92578125, .inf, .inf, .inf, 8.753985997871531e+29, .inf, .inf, .inf, .inf,
        .inf, .inf, 1.2660659551620483, 41042006016.0, 168.5939178466797, .inf, 8.113723279195526e+23,
        .inf, .inf, .inf, .inf, .inf, .inf, .inf, .inf, .inf, 43558276.0, .inf, .inf, .inf, .inf, .inf,
        .inf, .inf, 7288.48876953125, .inf, .inf, .inf, .inf, 40068571987968.0, .inf, 1093.58837890625,
        .inf, .inf, .inf, .inf, 292520591360.0, .inf, .inf, 4.051049437470917e+19, .inf, .inf, .inf, .inf,
        .inf, .inf, .inf, .inf, .inf, .inf, .inf, .inf, .inf, .inf, .inf, 4.284053858102834e+25, .inf,
        .inf, .inf, .inf, .inf, .inf, .inf, .inf, 1.2660659551620483, .inf, .inf, .inf, .inf, 4.880575138650502e+34,
        .inf, .inf, 1.5889341662641176e+25, .inf, .inf, .inf, 15388975104.0, 339649.34375, .inf, .inf,
        4.148789385407627e+22, .inf, .inf, 3.1154576938879546e+26, 49444.48828125, 2354970.25]}
    b: {dtype: float32, shape: [1, 16, 4], values: {recipe: small-integers, seed: 2}}
  body:
    - y1 = baddbmm(x, a, b, alpha=0)
    - y2 = reciprocal(y1)
  outputs: [y2]
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  where: y2
  element: [0, 0, 0]
  eager: 0.125
  compiled: .nan
  float64: 0.125
  wrong: 31 of 32
  dynamo_same: true
  proved_by: runs of its ATen ops
first_wrong_stage: triton-interpreter@sm90
blame: unfuse_bias_baddbmm_to_pointwise (_inductor/fx_passes/post_grad.py:2863)
cured_by: [pattern unfuse_bias_baddbmm_to_pointwise]
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [unfuse_bias_baddbmm_to_pointwise]
    harm: result
    needs: [alpha=, extreme, particular values, varied values]
    may_need: [alpha=0, particular arguments]
    entry: unfuse_bias_baddbmm_to_pointwise
    lines: {unfuse_bias_baddbmm_to_pointwise: [14, 15, 16, 29, 38], unfuse_bias_baddbmm_to_pointwise/repl: [
        1, 2, 3, 4, 6]}
triggers:
  - {ops: [baddbmm, reciprocal], traits: [extreme]}
seen:
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def triton_poi_fused_baddbmm_reciprocal_0(in_out_ptr0, in_ptr0, xnumel, XBLOCK : tl.constexpr):
      xnumel = 32
      xoffset = tl.program_id(0) * XBLOCK
      xindex = xoffset + tl.arange(0, XBLOCK)[:]
      xmask = xindex < xnumel
      x0 = xindex
      tmp0 = tl.load(in_ptr0 + (x0), xmask)
      tmp1 = tl.load(in_out_ptr0 + (x0), xmask)
      tmp2 = tl.full([1], 0.0, tl.float32)
      tmp3 = tmp1 * tmp2
      tmp4 = tmp0 + tmp3
      tmp5 = tl.full([1], 1.0, tl.float32)
      tmp6 = (tmp5 / tmp4)
      tl.store(in_out_ptr0 + (x0), tmp6, xmask)
also_named:
  - inductor/pattern/unfuse_bias_add_to_pointwise/result/alpha=,particular values
other_programs:
  - title: addmm with alpha=0 then tanh of a strided tensor on NaN, inf or huge values returns nan, not
      0.4621 (triton-interpreter@sm90, simulated)
    kind: value
    severity: bug
    program:
      inputs:
        x0_0: {dtype: float32, shape: [48, 73, 2], values: {recipe: special, seed: 144}}
        x2: {dtype: float32, shape: [24, 3], values: {recipe: special, seed: 268}}
        x3: {dtype: float32, shape: [48, 3], values: {recipe: special, seed: 181}}
      setup:
        - x0_1 = x0_0[:, 1::3]
        - x0 = select(x0_1, 2, 0)
      body:
        - v1 = addmm(x3, x0, x2, alpha=0)
        - v2 = tanh(v1)
      outputs: [v2]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      where: v2
      element: [0, 0]
      eager: 0.46211716532707214
      compiled: .nan
      float64: 0.46211715726000974
      wrong: 66 of 144
      dynamo_same: true
      proved_by: runs of its ATen ops
    first_wrong_stage: triton-interpreter@sm90
    blame: unfuse_bias_add_to_pointwise (_inductor/fx_passes/post_grad.py:2816)
    cured_by: [pattern unfuse_bias_add_to_pointwise]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [unfuse_bias_add_to_pointwise]
        harm: result
        needs: [alpha=, particular values, varied values]
        may_need: [alpha=0, dtype=, extreme, particular arguments]
        entry: unfuse_bias_add_to_pointwise
        lines: {unfuse_bias_add_to_pointwise/repl: [3]}
    triggers:
      - {ops: [addmm, tanh], traits: [extreme, strided]}
    generated: |-
      def triton_poi_fused_addmm_0(in_ptr0, out_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 1152
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = (xindex % 24)
          x1 = xindex // 24
          x2 = xindex
          tmp0 = tl.load(in_ptr0 + (6*x0 + 146*x1), xmask, eviction_policy='evict_last')
          tl.store(out_ptr0 + (x2), tmp0, xmask)
      def triton_poi_fused_addmm_tanh_1(in_out_ptr0, in_ptr0, xnumel, XBLOCK : tl.constexpr):
          xnumel = 144
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:]
          xmask = xindex < xnumel
          x0 = xindex
          tmp0 = tl.load(in_ptr0 + (x0), xmask)
          tmp1 = tl.load(in_out_ptr0 + (x0), xmask)
          tmp2 = tl.full([1], 0.0, tl.float32)
          tmp3 = tmp1 * tmp2
          tmp4 = tmp0 + tmp3
          tmp5 = libdevice.tanh(tmp4)
          tl.store(in_out_ptr0 + (x0), tmp5, xmask)
upstream: null
# This join is model-labelled.
same_as: ['inductor/pattern/unfuse_bias_add_to_pointwise/result/alpha=,particular values']
