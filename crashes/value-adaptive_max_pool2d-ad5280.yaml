format: 1
title: adaptive_max_pool2d returns 22 where eager has 55
kind: value
severity: bug
signature: inductor/cpp/value/adaptive_max_pool/strided
replay: python -m fuzz replay crashes/value-adaptive_max_pool2d-ad5280.yaml
program:
  inputs:
    base: {dtype: float32, shape: [1, 12, 12], values: {recipe: small-integers, seed: 0}}
  setup:
    - x = permute(base, [0, 2, 1])
  body:
    - y1, y2 = adaptive_max_pool2d(x, 2, return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0, 1]
  eager: 55
  compiled: 22
  float64: 55
  wrong: 2 of 4
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: max_pool2d_with_indices'
triggers:
  - {ops: [adaptive_max_pool], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
