format: 3
title: 'unbind then stack with pre_grad_fusion_options raises IndexError: Dimension out of range'
kind: error
severity: bug
reason: 'IndexError: Dimension out of range in _prims_common.canonicalize_dim < _refs.cat'
signature: inductor/pattern unbind_stack_to_slices
replay: python -m fuzz replay crashes/error-unbind-stack-f24b6b.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 4], values: [0.0, -1.0, -2.0, -3.0]}
  body:
    - y1, y2, y3, y4 = unbind(x, dim=1)
    - y5 = stack([y1, y2, y3, y4], dim=1)
  outputs: [y5]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      unbind_stack_to_slices_pass: {}}}}
divergence:
  message: Dimension out of range (expected to be in range of [-1, 0], but got 1)
  frames: [_prims_common.canonicalize_dim, _refs.cat]
  exception: IndexError
  raised_in: canonicalize_dim (_prims_common/__init__.py)
first_wrong_stage: inductor
blame: unbind_stack_to_slices (_inductor/fx_passes/split_cat.py:2762)
cured_by: [pattern unbind_stack_to_slices]
related:
  - error-unbind-stack-1179c9.yaml
  - stride-unbind-stack-89cc60.yaml
  - value-unbind-stack-bb8cd4.yaml
  - alias-split-stack-5b19dc.yaml
  - error-reshape-cat-ad65c7.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [unbind_stack_to_slices]
    harm: error
    words: 'IndexError: Dimension out of range in _prims_common'
    gist: Dimension out of range
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, particular sizes, size 1, sliced]
  - release: 2.13.0+cpu
    stage: pattern
    parts: [unbind_stack_to_slices]
    harm: error
    words: 'IndexError: Dimension out of range in _prims_common'
    gist: Dimension out of range
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, particular sizes, size 1, sliced]
triggers:
  - {ops: [stack, unbind], traits: [pre_grad_fusion_options]}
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
  - title: 'unbind then stack with pre_grad_fusion_options raises IndexError: Dimension out of range'
    kind: error
    severity: bug
    reason: 'IndexError: Dimension out of range in _prims_common.canonicalize_dim < _refs.cat'
    program:
      inputs:
        x: {dtype: float32, shape: [5, 5], values: [-5.0, -3.0, 0.0, 5.0, 4.0, 2.0, -11.0, -9.0, -2.0,
            3.0, 7.0, 9.0, -12.0, -8.0, -7.0, -10.0, 6.0, -1.0, 11.0, -4.0, 8.0, -6.0, 1.0, 10.0, 12.0]}
      body:
        - y1, y2, y3, y4, y5 = unbind(x)
        - y6 = stack([y1, y2, y3, y4, y5], dim=1)
      outputs: [y6]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          unbind_stack_to_slices_pass: {}}}}
    divergence:
      message: Dimension out of range (expected to be in range of [-1, 0], but got 1)
      frames: [_prims_common.canonicalize_dim, _refs.cat]
      exception: IndexError
      raised_in: canonicalize_dim (_prims_common/__init__.py)
    first_wrong_stage: inductor
    blame: unbind_stack_to_slices (_inductor/fx_passes/split_cat.py:2762)
    cured_by: [pattern unbind_stack_to_slices]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [unbind_stack_to_slices]
        harm: error
        words: 'IndexError: Dimension out of range in _prims_common'
        gist: Dimension out of range
        needs: [pre_grad_fusion_options]
        may_need: [particular arguments, particular sizes, size 1, sliced]
      - release: 2.13.0+cpu
        stage: pattern
        parts: [unbind_stack_to_slices]
        harm: error
        words: 'IndexError: Dimension out of range in _prims_common'
        gist: Dimension out of range
        needs: [pre_grad_fusion_options]
        may_need: [particular arguments, particular sizes, size 1, sliced]
    triggers:
      - {ops: [stack, unbind], traits: [pre_grad_fusion_options]}
upstream: null
