format: 3
title: '_foreach_max raises Unsupported: Attempted to call function marked as skipped'
kind: error
severity: minor
reason: 'unsupported: Unsupported: Attempted to call function marked as skipped'
signature: 'inductor/error/unsupported: Unsupported: Attempted to call function marked as skipped'
replay: python -m fuzz replay crashes/minor/error-foreach_max-862f1f.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y, = _foreach_max([x])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: Attempted to call function marked as skipped
  frames: []
  exception: Unsupported
first_wrong_stage: eager
diagnoses:
  - stage: inductor
    harm: error
    words: 'unsupported: Unsupported: Attempted to call function marked as skipped'
triggers:
  - {ops: [_foreach_max], traits: []}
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
