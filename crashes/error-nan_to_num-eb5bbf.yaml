format: 3
title: 'nan_to_num of a complex64 tensor raises RuntimeError: Complex dtype is not supported for isneginf'
kind: error
severity: bug
reason: 'RuntimeError: Complex dtype is not supported for isneginf, got dtype T in _refs.isneginf < _refs._ref'
signature: 'inductor/decomposition/aten.nan_to_num/RuntimeError: Complex dtype is not supported for isneginf, got dtype T in _refs/complex'
replay: python -m fuzz replay crashes/error-nan_to_num-eb5bbf.yaml
program:
  inputs:
    x: {dtype: complex64, shape: [1], values: [-1-2j]}
  body:
    - y = nan_to_num(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: Complex dtype is not supported for isneginf, got dtype torch.complex64
  frames: [_refs.isneginf, _refs._ref]
  exception: RuntimeError
  raised_in: isneginf (_refs/__init__.py)
first_wrong_stage: aot_eager_decomp_partition
blame: nan_to_num, in the decomposition of aten.nan_to_num.default (_refs/__init__.py:947)
cured_by: [decomposition aten.nan_to_num.default]
related:
  - error-nan_to_num-e0e722.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.nan_to_num]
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
upstream: null
