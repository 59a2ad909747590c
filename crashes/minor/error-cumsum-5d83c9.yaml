format: 3
title: 'cumsum with out raises Unsupported: Shape mismatch with out= tensor variant'
kind: error
severity: minor
reason: 'unsupported: Unsupported: Shape mismatch with out= tensor variant'
signature: 'inductor/error/unsupported: Unsupported: Shape mismatch with out= tensor variant'
replay: python -m fuzz replay crashes/minor/error-cumsum-5d83c9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
  body:
    - cumsum(x, dim=0, out=a)
  outputs: [a]
compile: {backend: inductor, device: cpu}
divergence:
  message: Shape mismatch with out= tensor variant
  frames: []
  exception: Unsupported
first_wrong_stage: eager
diagnoses:
  - stage: inductor
    harm: error
    words: 'unsupported: Unsupported: Shape mismatch with out= tensor variant'
triggers:
  - {ops: [cumsum], traits: []}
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
