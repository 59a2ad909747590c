format: 2
title: 'reshape then reshape then cat with post_grad_fusion_options raises IndexError: Dimension out of...'
kind: error
severity: bug
reason: 'IndexError: Dimension out of range in _prims_common.canonicalize_dim < _prims_common.<genexpr>'
signature: inductor/pattern move_view_after_cat
replay: python -m fuzz replay crashes/error-reshape-cat-ad65c7.yaml
program:
  inputs:
    x: {dtype: float32, shape: [4], values: [2.0, 0.0, 1.0, -1.0]}
  body:
    - y1, y2 = split(x, [3, 1], 0)
    - y3 = reshape(y1, [1, 1, 3])
    - y4 = reshape(y2, [-1, 1, 1])
    - y5 = cat([y3, y4], dim=-1)
  outputs: [y5]
compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {normalization_aten_pass: {},
      move_view_after_cat_aten_pass: {}}}}
divergence:
  frames: [_prims_common.canonicalize_dim, _prims_common.<genexpr>]
  exception: IndexError
  message: Dimension out of range (expected to be in range of [-1, 0], but got 2)
  raised_in: canonicalize_dim (_prims_common/__init__.py)
first_wrong_stage: inductor
blame: move_view_after_cat (_inductor/fx_passes/split_cat.py)
cured_by: [pattern move_view_after_cat]
triggers:
  - {ops: [cat, reshape, split], traits: [fused, post_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [3, 1])
      getitem = split_with_sizes[0]
      getitem_1 = split_with_sizes[1]
      view = torch.ops.aten.view.default(getitem, [1, 1, 3])
      view_1 = torch.ops.aten.view.default(getitem_1, [-1, 1, 1])
      cat = torch.ops.aten.cat.default([view, view_1], -1)
      return (cat,)
upstream: null
