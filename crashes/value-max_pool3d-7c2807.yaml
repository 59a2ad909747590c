format: 1
title: max_pool3d returns 15 where eager has 11
kind: value
severity: bug
signature: inductor/cpp/value/max_pool/strided
replay: python -m fuzz replay crashes/value-max_pool3d-7c2807.yaml
program:
  inputs:
    base: {dtype: float32, shape: [3, 3, 3, 3], values: {recipe: small-integers, seed: 0}}
  setup:
    - x = permute(base, [0, 1, 3, 2])
  body:
    - y1, y2 = max_pool3d(x, [3, 3, 3], return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [2, 0, 0, 0]
  eager: 11
  compiled: 15
  float64: 11
  wrong: 3 of 3
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: max_pool3d_with_indices'
triggers:
  - {ops: [max_pool], traits: [strided]}
  - {ops: [max_pool], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
