format: 1
title: 'prod raises Unsupported: Attempted to call op with non-contiguous `out=` tensor'
kind: error
severity: minor
reason: 'unsupported: Unsupported: Attempted to call op with non-contiguous out= tensor'
signature: 'inductor/error/unsupported: Unsupported: Attempted to call op with non-contiguous out= tensor'
replay: python -m fuzz replay crashes/minor/error-prod-1a89b8.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    base: {dtype: float32, shape: [3], values: [-1.0, 1.0, 0.0]}
  setup:
    - view = as_strided(base, [2, 1], [2, 1])
    - a = permute(view, [1, 0])
  body:
    - prod(x, dim=0, keepdim=True, out=a)
  outputs: [a]
compile: {backend: inductor, device: cpu}
divergence:
  exception: Unsupported
  message: Attempted to call op with non-contiguous `out=` tensor
  frames: []
first_wrong_stage: eager
triggers:
  - {ops: [prod], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
