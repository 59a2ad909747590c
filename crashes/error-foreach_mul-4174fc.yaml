format: 3
title: '_foreach_mul raises RuntimeError: Tried to cast a List to a List (aoti)'
kind: error
severity: bug
reason: 'RuntimeError: Tried to cast a List to a List. Types mismatch. in _package._run < _package.__call__'
signature: 'aoti/error/RuntimeError: Tried to cast a List to a List. Types mismatch. in _package'
replay: python -m fuzz replay crashes/error-foreach_mul-4174fc.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y1, y2 = _foreach_mul([x, a], [1.5, 0.5])
  outputs: [y1]
compile: {backend: aoti, device: cpu}
divergence:
  message: Tried to cast a List<float> to a List<Scalar>. Types mismatch.
  frames: [_package._run, _package.__call__]
  exception: RuntimeError
  raised_in: _run (export/pt2_archive/_package.py)
first_wrong_stage: aoti
blame: raised in _run (export/pt2_archive/_package.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aoti
    harm: error
    words: 'RuntimeError: Tried to cast a List to a List. Types mismatch. in _package'
    gist: Tried to cast a List to a List. Types mismatch.
    may_need: [scalars=]
  - release: 2.13.0+cpu
    stage: aoti
    harm: error
    words: 'RuntimeError: Tried to cast a List to a List. Types mismatch. in _package'
    gist: Tried to cast a List to a List. Types mismatch.
    may_need: [scalars=]
triggers:
  - {ops: [_foreach_mul], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
