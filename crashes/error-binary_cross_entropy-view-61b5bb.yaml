format: 3
title: 'binary_cross_entropy with reduction=''none'' then view of a transposed tensor raises ValueError: Cannot view a tensor with shape torch.Size and strides as a tensor with shape'
kind: error
severity: bug
reason: 'ValueError: Cannot view a tensor with shape torch.Size and strides as a tensor with shape ! in _refs._reshape_view_helper_core_alg < _refs._reshape_view_helper'
signature: 'inductor/meta/aten.binary_cross_entropy/ValueError: Cannot view a tensor with shape torch.Size and strides as a in _refs/strided'
replay: python -m fuzz replay crashes/error-binary_cross_entropy-view-61b5bb.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2], values: [0.0024726230185478926, 1.0, 1.0, 0.0, 2.862518609581133e-20,
        1.0, 0.006692850962281227, 1.0]}
    base: {dtype: float32, shape: [2, 2, 2], values: [0.640625, 0.296875, 0.03125, 0.390625, 0.21875,
        0.75, 0.703125, 0.859375]}
  setup:
    - a = permute(base, [0, 2, 1])
  body:
    - y1 = binary_cross_entropy(x, a, reduction='none')
    - y2 = view(y1, [-1, 2])
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: Cannot view a tensor with shape torch.Size([2, 2, 2]) and strides (4, 1, 2) as a tensor with
    shape (4, 2)!
  frames: [_refs._reshape_view_helper_core_alg, _refs._reshape_view_helper]
  exception: ValueError
  raised_in: _reshape_view_helper_core_alg (_refs/__init__.py)
first_wrong_stage: eager
blame: binary_cross_entropy, in the meta function of aten.binary_cross_entropy.default (_decomp/decompositions.py:705)
cured_by: [meta aten.binary_cross_entropy.default]
related:
  - error-reshape-stack-ebd7c0.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.binary_cross_entropy]
    harm: error
    words: 'ValueError: Cannot view a tensor with shape torch.Size and strides as a in _refs'
    gist: Cannot view a tensor with shape torch.Size and strides as a tensor with shape !
    needs: [strided]
    may_need: [particular arguments, particular values, reduction=, reduction=0, varied values]
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.binary_cross_entropy]
    harm: error
    words: 'ValueError: Cannot view a tensor with shape torch.Size and strides as a in _refs'
    gist: Cannot view a tensor with shape torch.Size and strides as a tensor with shape !
    needs: [strided]
    may_need: [particular arguments, particular values, reduction=, reduction=0, varied values]
triggers:
  - {ops: [binary_cross_entropy, view], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
