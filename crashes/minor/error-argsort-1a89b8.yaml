format: 3
title: 'argsort with stable and out of a transposed int64 tensor raises Unsupported: Attempted to call op with non-contiguous out= tensor'
kind: error
severity: minor
reason: 'unsupported: Unsupported: Attempted to call op with non-contiguous out= tensor'
signature: 'inductor/error/unsupported: Unsupported: Attempted to call op with non-contiguous out= tensor'
replay: python -m fuzz replay crashes/minor/error-argsort-1a89b8.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: int64, shape: [2, 2], values: [-2, 1, 0, -1]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - argsort(x, stable=True, out=a)
  outputs: [a]
compile: {backend: inductor, device: cpu}
divergence:
  message: Attempted to call op with non-contiguous `out=` tensor
  frames: []
  exception: Unsupported
first_wrong_stage: eager
diagnoses:
  - stage: inductor
    harm: error
    words: 'unsupported: Unsupported: Attempted to call op with non-contiguous out= tensor'
triggers:
  - {ops: [argsort], traits: [integer, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
