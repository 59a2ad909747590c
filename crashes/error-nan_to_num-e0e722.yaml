format: 3
title: 'nan_to_num_ of a complex64 tensor raises RuntimeError: Complex dtype is not supported for isneginf'
kind: error
severity: bug
reason: 'RuntimeError: Complex dtype is not supported for isneginf, got dtype T in _refs.isneginf < _refs._ref'
signature: 'inductor/error/RuntimeError: Complex dtype is not supported for isneginf, got dtype T in _refs'
replay: python -m fuzz replay crashes/error-nan_to_num-e0e722.yaml
program:
  inputs:
    x: {dtype: complex64, shape: [1], values: [-1-2j]}
  body:
    - nan_to_num_(x)
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  message: Complex dtype is not supported for isneginf, got dtype torch.complex64
  frames: [_refs.isneginf, _refs._ref]
  exception: RuntimeError
  raised_in: isneginf (_refs/__init__.py)
first_wrong_stage: eager
blame: raised in isneginf (_refs/__init__.py)
related:
  - error-nan_to_num-eb5bbf.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: dynamo
    harm: error
    words: 'RuntimeError: Complex dtype is not supported for isneginf, got dtype T in _refs'
    gist: Complex dtype is not supported for isneginf, got dtype T
    needs: [complex]
triggers:
  - {ops: [nan_to_num], traits: [complex]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
also_named:
  - 'inductor/error/unsupported: RuntimeError: Complex dtype is not supported for isneginf, got dtype
    T'
upstream: null
