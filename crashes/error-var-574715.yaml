format: 3
title: 'var with correction of a 0-d tensor raises RuntimeError: prims::var Expected a value of type Optional for argument correction but instead found type SymFloat'
kind: error
severity: bug
reason: 'RuntimeError: prims::var Expected a value of type Optional for argument correction but instead found type SymFloat. in _refs._reduction < _refs.var'
signature: 'inductor/dynamo/RuntimeError: prims::var Expected a value of type Optional for argument correction but in _refs'
replay: python -m fuzz replay crashes/error-var-574715.yaml
program:
  inputs:
    a: {dtype: float32, shape: [], values: [0.953125]}
    x: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y = var(x, -1, correction=a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: prims::var() Expected a value of type 'Optional[float]' for argument 'correction' but instead
    found type 'SymFloat'.
  frames: [_refs._reduction, _refs.var]
  exception: RuntimeError
  raised_in: _reduction (_refs/__init__.py)
first_wrong_stage: eager
blame: raised in _reduction (_refs/__init__.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: error
    words: 'RuntimeError: prims::var Expected a value of type Optional for argument correction but in
      _refs'
    gist: prims::var Expected a value of type Optional for argument correction but instead found type
      SymFloat.
    may_need: [0-d, correction=]
triggers:
  - {ops: [var], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
