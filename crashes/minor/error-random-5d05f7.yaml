format: 3
title: 'random_ raises Unsupported: Tensor.random_ op'
kind: error
severity: minor
reason: 'unsupported: Unsupported: Tensor.random_ op'
signature: 'inductor/error/unsupported: Unsupported: Tensor.random_ op'
replay: python -m fuzz replay crashes/minor/error-random-5d05f7.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - random_(x)
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  message: Tensor.random_ op
  frames: []
  exception: Unsupported
first_wrong_stage: eager
diagnoses:
  - stage: inductor
    harm: error
    words: 'unsupported: Unsupported: Tensor.random_ op'
triggers:
  - {ops: [random_], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
