format: 3
title: unbind then cat with pre_grad_fusion_options returns 9, not -2
kind: value
severity: bug
signature: inductor/pattern unbind_cat_to_view/value
replay: python -m fuzz replay crashes/value-unbind-cat-e3eaec.yaml
program:
  inputs:
    x: {dtype: float32, shape: [5, 5], values: [0.0, 11.0, -8.0, -13.0, 4.0, -12.0, 2.0, 8.0, -10.0, 9.0,
        -4.0, -1.0, 5.0, -6.0, -2.0, -3.0, -11.0, 1.0, 6.0, -7.0, 3.0, 10.0, -5.0, -9.0, 7.0]}
  body:
    - y1, y2, y3, y4, y5 = unbind(x)
    - y6 = cat([y1, y3, y2, y4, y5])
  outputs: [y6]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      unbind_cat_to_view_pass: {}}}}
divergence:
  where: y6
  element: [9]
  eager: -2.0
  compiled: 9.0
  float64: -2.0
  wrong: 10 of 25
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: unbind_cat_to_view (_inductor/fx_passes/split_cat.py:2527)
cured_by: [pattern unbind_cat_to_view]
related:
  - error-unbind-cat-10523c.yaml
  - alias-split-stack-5b19dc.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [unbind_cat_to_view]
    harm: result
    needs: [pre_grad_fusion_options]
    may_need: [particular sizes, sliced]
    entry: unbind_cat_to_view
    lines: {reshape_cat_node: [8, 25, 26, 27, 28, 30, 31, 33], unbind_cat_to_view: [10, 11, 13, 14, 15,
        16, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 33, 34, 36, 37, 38, 39, 40], unbind_cat_to_view/<genexpr>: [
        0], update_args_from_unbind_getitem: [10, 11, 12, 14, 15, 16, 17, 18, 19, 21, 22, 24, 25], update_args_from_unbind_getitem/<listcomp>: [
        0]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [unbind_cat_to_view]
    harm: result
    needs: [pre_grad_fusion_options]
    may_need: [particular sizes, sliced]
    entry: unbind_cat_to_view
    lines: {reshape_cat_node: [8, 25, 26, 27, 28, 30, 31, 33], unbind_cat_to_view: [10, 11, 13, 14, 15,
        16, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 33, 34, 36, 37, 38, 39, 40], unbind_cat_to_view/<genexpr>: [
        0], update_args_from_unbind_getitem: [10, 11, 12, 14, 15, 16, 17, 18, 19, 21, 22, 24, 25], update_args_from_unbind_getitem/<listcomp>: [
        0]}
triggers:
  - {ops: [cat, unbind], traits: [pre_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      view = torch.ops.aten.reshape.default(arg0_1, [25])
      return (view,)
upstream: null
