format: 3
title: 'add with 1 and alpha of a strided complex64 tensor with dynamic shapes raises TypeError: unsupported operand type for *: complex and SymFloat'
kind: error
severity: bug
reason: 'TypeError: unsupported operand type for *: complex and SymFloat in _refs.add < wrappers._fn'
signature: 'inductor/dynamo/TypeError: unsupported operand type for *: complex and SymFloat in _refs/complex,dynamic,strided'
replay: python -m fuzz replay crashes/error-add-8e062d.yaml
program:
  inputs:
    a: 1.5
    base: {dtype: complex64, shape: [7], values: [6+2j, 1-7j, -4+4j, -2-3j, -1+5j, -5+0j, 3-6j]}
  setup:
    - x = as_strided(base, [2], [6])
  body:
    - y = add(x, 1.0, alpha=a)
  outputs: [y]
compile: {backend: inductor, device: cpu, dynamic: true}
divergence:
  message: 'unsupported operand type(s) for *: ''complex'' and ''SymFloat'''
  frames: [_refs.add, wrappers._fn]
  exception: TypeError
  raised_in: add (_refs/__init__.py)
first_wrong_stage: eager
blame: raised in add (_refs/__init__.py)
cured_by: [feature floats as tensors]
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: error
    words: 'TypeError: unsupported operand type for *: complex and SymFloat in _refs'
    gist: 'unsupported operand type for *: complex and SymFloat'
    needs: [complex, dynamic, strided]
    may_need: [alpha=, other=]
triggers:
  - {ops: [add], traits: [complex, dynamic, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
