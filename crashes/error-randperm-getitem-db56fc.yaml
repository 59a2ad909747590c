format: 3
title: 'randperm then getitem raises RuntimeError: Not all inputs to pattern found in match.kwargs'
kind: error
severity: bug
reason: 'RuntimeError: Not all inputs to pattern found in match.kwargs. Perhaps one of the inputs is unused? argname=slice_shape, fla in pattern_matcher._unflatten_match_kwargs < pattern_matcher.check_fn'
signature: 'inductor/error/RuntimeError: Not all inputs to pattern found in match.kwargs. Perhaps one of in pattern_matcher'
replay: python -m fuzz replay crashes/error-randperm-getitem-db56fc.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y1 = randperm(1)
    - y2 = x[y1]
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: Not all inputs to pattern found in match.kwargs. Perhaps one of the inputs is unused? argname=slice_shape,
    flat_argnames=['slice_shape'], missing_argnames=['slice_shape'], match.kwargs={}
  frames: [pattern_matcher._unflatten_match_kwargs, pattern_matcher.check_fn]
  exception: RuntimeError
  raised_in: _unflatten_match_kwargs (_inductor/pattern_matcher.py)
first_wrong_stage: inductor
blame: raised in _unflatten_match_kwargs (_inductor/pattern_matcher.py)
related:
  - alias-take-462f41.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'RuntimeError: Not all inputs to pattern found in match.kwargs. Perhaps one of in pattern_matcher'
    gist: Not all inputs to pattern found in match.kwargs. Perhaps one of the inputs is unused? argname=slice_shape,
      flat_argnames=, missing_argnames=, match.kwargs=
    may_need: [device=, integer, n=, pin_memory=False, size 1]
triggers:
  - {ops: [getitem, randperm], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
also_named:
  - 'inductor/cpp/RuntimeError: Not all inputs to pattern found in match.kwargs. Perhaps one of in pattern_matcher'
other_programs:
  - title: 'randperm then take raises RuntimeError: Not all inputs to pattern found in match.kwargs'
    kind: error
    severity: bug
    reason: 'RuntimeError: Not all inputs to pattern found in match.kwargs. Perhaps one of the inputs
      is unused? argname=slice_shape, fla in pattern_matcher._unflatten_match_kwargs < pattern_matcher.check_fn'
    program:
      inputs:
        x: {dtype: float32, shape: [16, 4, 5], values: {recipe: small-integers, seed: 0}}
      body:
        - y1 = randperm(320)
        - y2 = take(x, y1)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: Not all inputs to pattern found in match.kwargs. Perhaps one of the inputs is unused? argname=slice_shape,
        flat_argnames=['slice_shape'], missing_argnames=['slice_shape'], match.kwargs={}
      frames: [pattern_matcher._unflatten_match_kwargs, pattern_matcher.check_fn]
      exception: RuntimeError
      raised_in: _unflatten_match_kwargs (_inductor/pattern_matcher.py)
    first_wrong_stage: inductor
    blame: take, in the decomposition of aten.take.default (_decomp/decompositions.py:6002)
    cured_by: [decomposition aten.take.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.take]
        harm: error
        words: 'RuntimeError: Not all inputs to pattern found in match.kwargs. Perhaps one of in pattern_matcher'
        gist: Not all inputs to pattern found in match.kwargs. Perhaps one of the inputs is unused? argname=slice_shape,
          flat_argnames=, missing_argnames=, match.kwargs=
        may_need: [integer, particular arguments]
    triggers:
      - {ops: [randperm, take], traits: [integer]}
upstream: null
# This join is model-labelled.
same_as:
  - 'inductor/cpp/RuntimeError: Not all inputs to pattern found in match.kwargs. Perhaps one of in pattern_matcher'
  - 'inductor/error/RuntimeError: Not all inputs to pattern found in match.kwargs. Perhaps one of in pattern_matcher'
