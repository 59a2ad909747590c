format: 3
title: reshape then reshape then cat with post_grad_fusion_options returns its input, not a copy
kind: alias
severity: bug
signature: inductor/patterns of post_grad_fusion_options/alias
replay: python -m fuzz replay crashes/alias-reshape-cat-f707fc.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 4, 5], values: {recipe: small-integers, seed: 30}}
  body:
    - y1, y2 = split(x, [1, 2], 0)
    - y3 = reshape(y1, [20])
    - y4 = reshape(y2, [40])
    - y5 = cat([y3, y4])
  outputs: [y5]
compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {normalization_aten_pass: {},
      move_view_after_cat_aten_pass: {}}}}
divergence:
  where: y5
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: move_view_after_cat (_inductor/fx_passes/split_cat.py:3041)
cured_by: [pattern move_view_after_cat]
related:
  - error-reshape-cat-91bc3c.yaml
  - error-reshape-cat-ad65c7.yaml
  - value-reshape-cat-4683e4.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [move_view_after_cat]
    harm: alias
    needs: [post_grad_fusion_options]
    may_need: [particular arguments, particular sizes, particular values, size 1, size=, sliced, split_sizes=,
      varied values]
    entry: move_view_after_cat
    lines: {move_view_after_cat: [10, 12, 15, 16, 17, 18, 20, 22, 23, 25, 26, 27, 30, 31, 33, 36, 38,
        42, 43, 46, 47, 49, 61, 63, 64, 65, 66, 68, 69, 70, 71], move_view_after_cat/<genexpr>: [0, 1,
        2, 3], move_view_after_cat/<listcomp>: [0, 1]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [move_view_after_cat]
    harm: alias
    needs: [post_grad_fusion_options]
    may_need: [particular arguments, particular sizes, particular values, size 1, size=, sliced, split_sizes=,
      varied values]
    entry: move_view_after_cat
    lines: {move_view_after_cat: [10, 12, 15, 16, 17, 18, 20, 22, 23, 25, 26, 27, 30, 31, 33, 36, 38,
        42, 43, 46, 47, 49, 61, 63, 64, 65, 66, 68, 69, 70, 71], move_view_after_cat/<genexpr>: [0, 1,
        2, 3], move_view_after_cat/<listcomp>: [0, 1]}
triggers:
  - {ops: [cat, reshape, split], traits: [post_grad_fusion_options]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      split_with_sizes_default = torch.ops.aten.split_with_sizes.default(arg0_1, [1, 2], dim = 0)
      getitem = split_with_sizes_default[0]
      getitem_1 = split_with_sizes_default[1]
      view = torch.ops.aten.reshape.default(getitem, [20])
      view_1 = torch.ops.aten.reshape.default(getitem_1, [40])
      reshape_default = torch.ops.aten.reshape.default(arg0_1, [60])
      return (reshape_default,)
upstream: null
