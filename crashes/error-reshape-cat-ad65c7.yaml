format: 3
title: 'reshape then reshape then cat with post_grad_fusion_options raises IndexError: Dimension out of range'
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
  message: Dimension out of range (expected to be in range of [-1, 0], but got 2)
  frames: [_prims_common.canonicalize_dim, _prims_common.<genexpr>]
  exception: IndexError
  raised_in: canonicalize_dim (_prims_common/__init__.py)
first_wrong_stage: inductor
blame: move_view_after_cat (_inductor/fx_passes/split_cat.py:3041)
cured_by: [pattern move_view_after_cat]
related:
  - value-reshape-cat-4683e4.yaml
  - alias-reshape-cat-f707fc.yaml
  - error-reshape-cat-91bc3c.yaml
  - error-unbind-stack-f24b6b.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [move_view_after_cat]
    harm: error
    words: 'IndexError: Dimension out of range in _prims_common'
    gist: Dimension out of range
    needs: [post_grad_fusion_options]
    may_need: [particular arguments, particular sizes, size 1, size=, size=negative, sliced, split_sizes=]
  - release: 2.13.0+cpu
    stage: pattern
    parts: [move_view_after_cat]
    harm: error
    words: 'IndexError: Dimension out of range in _prims_common'
    gist: Dimension out of range
    needs: [post_grad_fusion_options]
    may_need: [particular arguments, particular sizes, size 1, size=, size=negative, sliced, split_sizes=]
triggers:
  - {ops: [cat, reshape, split], traits: [post_grad_fusion_options]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
also_named:
  - 'inductor/pattern/move_view_after_cat/ValueError: Attempting to permute a tensor of rank N, but received
    a in _prims/dim=negative,post_grad_fusion_options,size=negative'
other_programs:
  - title: 'reshape then reshape then cat with post_grad_fusion_options raises IndexError: Dimension out
      of range (triton-interpreter@gfx942, simulated)'
    kind: error
    severity: bug
    reason: 'IndexError: Dimension out of range in _prims_common.canonicalize_dim < _prims_common.<genexpr>'
    program:
      inputs:
        x: {dtype: float32, shape: [1, 6], values: [-4.0, 0.0, -3.0, -1.0, -2.0, 1.0]}
      body:
        - y1, y2 = split_with_sizes(x, [3, 3], 1)
        - y3 = reshape(y1, [-1, 1])
        - y4 = reshape(y2, [3, 1])
        - y5 = cat([y3, y4])
      outputs: [y5]
    compile: {backend: triton-interpreter@gfx942, device: cpu, options: {post_grad_fusion_options: {normalization_aten_pass: {},
          move_view_after_cat_aten_pass: {}}}}
    divergence:
      message: Dimension out of range (expected to be in range of [-2, 1], but got 2)
      frames: [_prims_common.canonicalize_dim, _prims_common.<genexpr>]
      exception: IndexError
      raised_in: canonicalize_dim (_prims_common/__init__.py)
    first_wrong_stage: triton-interpreter@gfx942
    blame: move_view_after_cat (_inductor/fx_passes/split_cat.py:3041)
    cured_by: [pattern move_view_after_cat]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [move_view_after_cat]
        harm: error
        words: 'IndexError: Dimension out of range in _prims_common'
        gist: Dimension out of range
        needs: [post_grad_fusion_options, size 1]
        may_need: [particular arguments, particular sizes, size=, size=negative, sliced, split_sizes=]
    triggers:
      - {ops: [cat, reshape, split_with_sizes], traits: [post_grad_fusion_options]}
  - title: 'reshape then reshape then cat with post_grad_fusion_options raises ValueError: Attempting
      to permute a tensor of rank'
    kind: error
    severity: bug
    reason: 'ValueError: Attempting to permute a tensor of rank N, but received a permutation of length
      N! in _prims._transpose_meta < _refs.permute'
    program:
      inputs:
        x: {dtype: float32, shape: [2, 1, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
            -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
      body:
        - y1, y2 = split_with_sizes(x, [1, 1], 0)
        - y3 = reshape(y1, [1, -1])
        - y4 = reshape(y2, [1, -1])
        - y5 = cat([y3, y4], dim=-1)
      outputs: [y5]
    compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {normalization_aten_pass: {},
          move_view_after_cat_aten_pass: {}}}}
    divergence:
      message: Attempting to permute a tensor of rank 5, but received a permutation of length 3!
      frames: [_prims._transpose_meta, _refs.permute]
      exception: ValueError
      raised_in: _transpose_meta (_prims/__init__.py)
    first_wrong_stage: inductor
    blame: move_view_after_cat (_inductor/fx_passes/split_cat.py:3028)
    cured_by: [pattern move_view_after_cat]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [move_view_after_cat]
        harm: error
        words: 'ValueError: Attempting to permute a tensor of rank N, but received a in _prims'
        gist: Attempting to permute a tensor of rank N, but received a permutation of length N!
        needs: [dim=negative, post_grad_fusion_options, size=negative]
        may_need: [particular arguments, particular sizes, size 1, size=, sliced, split_sizes=]
    triggers:
      - {ops: [cat, reshape, split_with_sizes], traits: [post_grad_fusion_options]}
upstream: null
# This join is model-labelled.
same_as: ['inductor/pattern/move_view_after_cat/ValueError: Attempting to permute a tensor of rank N,
    but received a in _prims/dim=negative,post_grad_fusion_options,size=negative']
