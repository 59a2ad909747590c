format: 2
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
blame: move_view_after_cat (_inductor/fx_passes/split_cat.py)
cured_by: [pattern move_view_after_cat]
triggers:
  - {ops: [cat, reshape, split], traits: [fused, post_grad_fusion_options]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [1, 2])
      getitem = split_with_sizes[0]
      getitem_1 = split_with_sizes[1]
      view = torch.ops.aten.view.default(getitem, [20])
      view_1 = torch.ops.aten.view.default(getitem_1, [40])
      cat = torch.ops.aten.cat.default([view, view_1])
      return (cat,)
upstream: null
