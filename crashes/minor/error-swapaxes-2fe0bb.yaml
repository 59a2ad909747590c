format: 3
title: 'swapaxes_ raises Unsupported: Unsupported function call'
kind: error
severity: minor
reason: 'unsupported: Unsupported: Unsupported function call'
signature: 'inductor/error/unsupported: Unsupported: Unsupported function call'
replay: python -m fuzz replay crashes/minor/error-swapaxes-2fe0bb.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 1], values: [-1.0]}
  body:
    - swapaxes_(x, -3, -1)
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  message: Unsupported function call (delayed)
  frames: []
  exception: Unsupported
first_wrong_stage: eager
diagnoses:
  - stage: inductor
    harm: error
    words: 'unsupported: Unsupported: Unsupported function call'
triggers:
  - {ops: [swapaxes], traits: []}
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
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
