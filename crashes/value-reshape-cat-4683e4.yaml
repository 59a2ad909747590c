format: 3
title: reshape then reshape then cat with post_grad_fusion_options returns 62, not -70
kind: value
severity: bug
signature: inductor/pattern/move_view_after_cat/result/post_grad_fusion_options,size=negative
replay: python -m fuzz replay crashes/value-reshape-cat-4683e4.yaml
program:
  inputs:
    x: {dtype: float32, shape: [6, 4, 6], values: {recipe: small-integers, seed: 194}}
  body:
    - y1, y2 = split_with_sizes(x, [4, 2], 0)
    - y3 = reshape(y1, [8, -1])
    - y4 = reshape(y2, [-1, 6])
    - y5 = cat([y3, y4], dim=-1)
  outputs: [y5]
compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {normalization_aten_pass: {},
      move_view_after_cat_aten_pass: {}}}}
divergence:
  where: y5
  element: [0, 10]
  eager: -70.0
  compiled: 62.0
  float64: -70.0
  wrong: 126 of 144
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: move_view_after_cat (_inductor/fx_passes/split_cat.py:3041)
cured_by: [pattern move_view_after_cat]
related:
  - alias-reshape-cat-f707fc.yaml
  - error-reshape-cat-91bc3c.yaml
  - error-reshape-cat-ad65c7.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [move_view_after_cat]
    harm: result
    needs: [post_grad_fusion_options, size=negative]
    may_need: [dim=negative, particular arguments, particular sizes, size=, sliced, split_sizes=]
    entry: move_view_after_cat
    lines: {move_view_after_cat: [10, 12, 15, 16, 17, 18, 20, 22, 23, 25, 26, 27, 30, 31, 33, 36, 38,
        42, 43, 46, 47, 49, 51, 52, 53, 54, 56, 57, 58, 63, 64, 65, 66, 68, 69, 70, 71], move_view_after_cat/<genexpr>: [
        0, 1, 2, 3], move_view_after_cat/<listcomp>: [0, 1]}
triggers:
  - {ops: [cat, reshape, split_with_sizes], traits: [post_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      split_with_sizes_default = torch.ops.aten.split_with_sizes.default(arg0_1, [4, 2], dim = 0)
      getitem = split_with_sizes_default[0]
      getitem_1 = split_with_sizes_default[1]
      view = torch.ops.aten.reshape.default(getitem, [8, -1])
      view_1 = torch.ops.aten.reshape.default(getitem_1, [-1, 6])
      permute_default = torch.ops.aten.permute.default(arg0_1, [1, 0, 2])
      reshape_default = torch.ops.aten.reshape.default(permute_default, [8, 18])
      return (reshape_default,)
upstream: null
