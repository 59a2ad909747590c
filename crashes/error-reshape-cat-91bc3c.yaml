format: 3
title: 'reshape then reshape then cat with post_grad_fusion_options raises IndexError: list index out of range'
kind: error
severity: bug
reason: 'IndexError: list index out of range in split_cat.move_view_after_cat < pattern_matcher.apply'
signature: 'inductor/pattern/move_view_after_cat/IndexError: list index out of range in split_cat/post_grad_fusion_options'
replay: python -m fuzz replay crashes/error-reshape-cat-91bc3c.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 5, 8, 8, 2], values: {recipe: small-integers, seed: 448}}
  body:
    - y1, y2 = split_with_sizes(x, [1, 1], -1)
    - y3 = reshape(y1, [1, 960])
    - y4 = reshape(y2, [1, -1])
    - y5 = cat([y3, y4])
  outputs: [y5]
compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {normalization_aten_pass: {},
      move_view_after_cat_aten_pass: {}}}}
divergence:
  message: list index out of range
  frames: [split_cat.move_view_after_cat, pattern_matcher.apply]
  exception: IndexError
  raised_in: move_view_after_cat (_inductor/fx_passes/split_cat.py)
first_wrong_stage: inductor
blame: move_view_after_cat (_inductor/fx_passes/split_cat.py:3024)
cured_by: [pattern move_view_after_cat]
related:
  - alias-reshape-cat-f707fc.yaml
  - error-reshape-cat-ad65c7.yaml
  - value-reshape-cat-4683e4.yaml
  - error-reshape-stack-84f6fe.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [move_view_after_cat]
    harm: error
    words: 'IndexError: list index out of range in split_cat'
    gist: list index out of range
    needs: [post_grad_fusion_options]
    may_need: [particular arguments, particular sizes, size 1, size=, split_sizes=, strided]
triggers:
  - {ops: [cat, reshape, split_with_sizes], traits: [post_grad_fusion_options, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
