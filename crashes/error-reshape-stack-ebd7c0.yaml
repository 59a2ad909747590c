format: 3
title: 'split then reshape then stack with pre_grad_fusion_options raises ValueError: Cannot view a tensor with shape torch.Size and strides as a tensor with shape'
kind: error
severity: bug
reason: 'ValueError: Cannot view a tensor with shape torch.Size and strides as a tensor with shape ! in _refs._reshape_view_helper_core_alg < _refs._reshape_view_helper'
signature: inductor/pattern move_reshape_out_of_split_stack
replay: python -m fuzz replay crashes/error-reshape-stack-ebd7c0.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 2, 3, 4, 16], values: {recipe: small-integers, seed: 956}}
  body:
    - y1, = split(x, 2, dim=-4)
    - y2 = reshape(y1, [2, -1, 96])
    - y3 = stack([y2])
  outputs: [y3]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      move_reshape_out_of_split_stack_pass: {}}}}
divergence:
  message: Cannot view a tensor with shape torch.Size([2, 3, 3, 4, 16]) and strides (192, 384, 64, 16,
    1) as a tensor with shape (1, 2, 6, 96)!
  frames: [_refs._reshape_view_helper_core_alg, _refs._reshape_view_helper]
  exception: ValueError
  raised_in: _reshape_view_helper_core_alg (_refs/__init__.py)
first_wrong_stage: inductor
blame: move_reshape_out_of_split_stack (_inductor/fx_passes/split_cat.py:2879)
cured_by: [pattern move_reshape_out_of_split_stack]
related:
  - error-reshape-stack-84f6fe.yaml
  - error-reshape-stack-ba5be8.yaml
  - value-reshape-stack-a4ca68.yaml
  - alias-split-stack-5b19dc.yaml
  - error-binary_cross_entropy-view-61b5bb.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [move_reshape_out_of_split_stack]
    harm: error
    words: 'ValueError: Cannot view a tensor with shape torch.Size and strides as a in _refs'
    gist: Cannot view a tensor with shape torch.Size and strides as a tensor with shape !
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, particular sizes, size=, size=negative, split_size=]
  - release: 2.13.0+cpu
    stage: pattern
    parts: [move_reshape_out_of_split_stack]
    harm: error
    words: 'ValueError: Cannot view a tensor with shape torch.Size and strides as a in _refs'
    gist: Cannot view a tensor with shape torch.Size and strides as a tensor with shape !
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, particular sizes, size=, size=negative, split_size=]
triggers:
  - {ops: [reshape, split, stack], traits: [pre_grad_fusion_options]}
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
other_programs:
  - title: 'split then reshape then stack with pre_grad_fusion_options raises ValueError: Cannot view
      a tensor with shape torch.Size and strides as a tensor with shape'
    kind: error
    severity: bug
    reason: 'ValueError: Cannot view a tensor with shape torch.Size and strides as a tensor with shape
      ! in _refs._reshape_view_helper_core_alg < _refs._reshape_view_helper'
    program:
      inputs:
        x: {dtype: float32, shape: [6, 5, 4], values: {recipe: small-integers, seed: 0}}
      body:
        - y1, = split(x, 4, dim=2)
        - y2 = reshape(y1, [120])
        - y3 = stack([y2])
      outputs: [y3]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          move_reshape_out_of_split_stack_pass: {}}}}
    divergence:
      message: Cannot view a tensor with shape torch.Size([4, 5, 6]) and strides (1, 4, 20) as a tensor
        with shape (1, 120)!
      frames: [_refs._reshape_view_helper_core_alg, _refs._reshape_view_helper]
      exception: ValueError
      raised_in: _reshape_view_helper_core_alg (_refs/__init__.py)
    first_wrong_stage: inductor
    blame: move_reshape_out_of_split_stack (_inductor/fx_passes/split_cat.py:2879)
    cured_by: [pattern move_reshape_out_of_split_stack]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [move_reshape_out_of_split_stack]
        harm: error
        words: 'ValueError: Cannot view a tensor with shape torch.Size and strides as a in _refs'
        gist: Cannot view a tensor with shape torch.Size and strides as a tensor with shape !
        needs: [pre_grad_fusion_options]
        may_need: [particular arguments, particular sizes, size=, split_size=]
      - release: 2.13.0+cpu
        stage: pattern
        parts: [move_reshape_out_of_split_stack]
        harm: error
        words: 'ValueError: Cannot view a tensor with shape torch.Size and strides as a in _refs'
        gist: Cannot view a tensor with shape torch.Size and strides as a tensor with shape !
        needs: [pre_grad_fusion_options]
        may_need: [particular arguments, particular sizes, size=, split_size=]
    triggers:
      - {ops: [reshape, split, stack], traits: [pre_grad_fusion_options]}
upstream: null
