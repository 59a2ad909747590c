format: 3
title: 'unbind then cat with pre_grad_fusion_options raises AttributeError: NoneType object has no attribute users'
kind: error
severity: bug
reason: 'AttributeError: NoneType object has no attribute users in split_cat.remove_split_unbind_children < split_cat.unbind_cat_to_view'
signature: 'inductor/pattern/unbind_cat_to_view/AttributeError: NoneType object has no attribute users in split_cat/pre_grad_fusion_options'
replay: python -m fuzz replay crashes/error-unbind-cat-10523c.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 5], values: [0.0, -1.0, 1.0, -2.0, -3.0]}
  body:
    - y1, y2, y3, y4, y5 = unbind(x, dim=-1)
    - y6 = cat([y1, y2, y2, y4, y5])
  outputs: [y6]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      unbind_cat_to_view_pass: {}}}}
divergence:
  message: '''NoneType'' object has no attribute ''users'''
  frames: [split_cat.remove_split_unbind_children, split_cat.unbind_cat_to_view]
  exception: AttributeError
  raised_in: remove_split_unbind_children (_inductor/fx_passes/split_cat.py)
first_wrong_stage: inductor
blame: unbind_cat_to_view (_inductor/fx_passes/split_cat.py:2525)
cured_by: [pattern unbind_cat_to_view]
related:
  - value-unbind-cat-e3eaec.yaml
  - alias-split-stack-5b19dc.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [unbind_cat_to_view]
    harm: error
    words: 'AttributeError: NoneType object has no attribute users in split_cat'
    gist: NoneType object has no attribute users
    needs: [pre_grad_fusion_options]
    may_need: [particular sizes, sliced]
  - release: 2.13.0+cpu
    stage: pattern
    parts: [unbind_cat_to_view]
    harm: error
    words: 'AttributeError: NoneType object has no attribute users in split_cat'
    gist: NoneType object has no attribute users
    needs: [pre_grad_fusion_options]
    may_need: [particular sizes, sliced]
triggers:
  - {ops: [cat, unbind], traits: [pre_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
