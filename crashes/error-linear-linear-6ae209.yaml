format: 3
title: 'linear then linear of a 0-d tensor with pre_grad_fusion_options raises RuntimeError: Number of dimensions of tensors must match'
kind: error
severity: bug
reason: 'RuntimeError: Number of dimensions of tensors must match. Expected N-D tensors, but got N-D for tensor number N in the list in _refs.cat < wrappers._fn'
signature: 'inductor/pass/apply_group_batch_fusion/RuntimeError: Number of dimensions of tensors must match. Expected N-D tensors, but in _refs/pre_grad_fusion_options'
replay: python -m fuzz replay crashes/error-linear-linear-6ae209.yaml
program:
  inputs:
    b: {dtype: float32, shape: [], values: [0.0]}
    x: {dtype: float32, shape: [1, 1], values: [0.0]}
    a: {dtype: float32, shape: [1, 1], values: [1.0]}
    c: {dtype: float32, shape: [1, 1], values: [-1.0]}
    d: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y1 = linear(x, a, b)
    - y2 = linear(c, a, d)
  outputs: [y1, y2]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_linear: {min_fuse_set_size: 2}}}}
divergence:
  message: Number of dimensions of tensors must match.  Expected 2-D tensors, but got 1-D for tensor number
    0 in the list
  frames: [_refs.cat, wrappers._fn]
  exception: RuntimeError
  raised_in: cat (_refs/__init__.py)
first_wrong_stage: inductor
blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1788)
cured_by: [pass apply_group_batch_fusion]
related:
  - error-clamp-clamp-2108b9.yaml
  - alias-detach-detach-5588e0.yaml
  - alias-linear-linear-251316.yaml
  - alias-linear-linear-e2a286.yaml
  - alias-layer_norm-layer_norm-131724.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: error
    words: 'RuntimeError: Number of dimensions of tensors must match. Expected N-D tensors, but in _refs'
    gist: Number of dimensions of tensors must match. Expected N-D tensors, but got N-D for tensor number
      N in the list
    needs: [pre_grad_fusion_options]
    may_need: [dtype=]
triggers:
  - {ops: [linear], traits: [pre_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
