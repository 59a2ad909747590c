format: 3
title: 'split then reshape then stack with pre_grad_fusion_options raises IndexError: list index out of range'
kind: error
severity: bug
reason: 'IndexError: list index out of range in split_cat.convert_reshape_cat_arg_to_stack < split_cat.move_reshape_out_of_split_stack'
signature: 'inductor/pattern/move_reshape_out_of_split_stack/IndexError: list index out of range in split_cat/pre_grad_fusion_options'
replay: python -m fuzz replay crashes/error-reshape-stack-84f6fe.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [1.0]}
  body:
    - y1, = split(x, 1)
    - y2 = reshape(y1, [1, 1])
    - y3 = stack([y2], dim=1)
  outputs: [y3]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      move_reshape_out_of_split_stack_pass: {}}}}
divergence:
  message: list index out of range
  frames: [split_cat.convert_reshape_cat_arg_to_stack, split_cat.move_reshape_out_of_split_stack]
  exception: IndexError
  raised_in: convert_reshape_cat_arg_to_stack (_inductor/fx_passes/split_cat.py)
first_wrong_stage: inductor
blame: move_reshape_out_of_split_stack (_inductor/fx_passes/split_cat.py:2879)
cured_by: [pattern move_reshape_out_of_split_stack]
related:
  - error-reshape-stack-ba5be8.yaml
  - error-reshape-stack-ebd7c0.yaml
  - value-reshape-stack-a4ca68.yaml
  - alias-split-stack-5b19dc.yaml
  - error-reshape-cat-91bc3c.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [move_reshape_out_of_split_stack]
    harm: error
    words: 'IndexError: list index out of range in split_cat'
    gist: list index out of range
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, particular sizes, size 1, size=, split_size=]
  - release: 2.13.0+cpu
    stage: pattern
    parts: [move_reshape_out_of_split_stack]
    harm: error
    words: 'IndexError: list index out of range in split_cat'
    gist: list index out of range
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, particular sizes, size 1, size=, split_size=]
triggers:
  - {ops: [reshape, split, stack], traits: [pre_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
