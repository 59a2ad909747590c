format: 3
title: 'view_copy of a transposed tensor raises ValueError: Cannot view a tensor with shape torch.Size and strides as a tensor with shape'
kind: error
severity: bug
reason: 'ValueError: Cannot view a tensor with shape torch.Size and strides as a tensor with shape ! in _refs._reshape_view_helper_core_alg < _refs._reshape_view_helper'
signature: 'inductor/decomposition/aten.view_copy/ValueError: Cannot view a tensor with shape torch.Size and strides as a in _refs/strided'
replay: python -m fuzz replay crashes/error-view_copy-558754.yaml
program:
  inputs:
    base: {dtype: float32, shape: [6, 6, 2, 2], values: {recipe: small-integers, seed: 0}}
  setup:
    - x = permute(base, [0, 1, 3, 2])
  body:
    - y = view_copy(x, [18, 4, 2])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: Cannot view a tensor with shape torch.Size([6, 6, 2, 2]) and strides (24, 4, 1, 2) as a tensor
    with shape (18, 4, 2)!
  frames: [_refs._reshape_view_helper_core_alg, _refs._reshape_view_helper]
  exception: ValueError
  raised_in: _reshape_view_helper_core_alg (_refs/__init__.py)
first_wrong_stage: aot_eager_decomp_partition
blame: view_copy_default, in the decomposition of aten.view_copy.default (_inductor/decomposition.py:974)
cured_by: [decomposition aten.view_copy.default]
related:
  - error-binary_cross_entropy-view-61b5bb.yaml
  - error-reshape-stack-ebd7c0.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.view_copy]
    harm: error
    words: 'ValueError: Cannot view a tensor with shape torch.Size and strides as a in _refs'
    gist: Cannot view a tensor with shape torch.Size and strides as a tensor with shape !
    needs: [strided]
    may_need: [particular arguments, particular sizes, size=]
triggers:
  - {ops: [view_copy], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
