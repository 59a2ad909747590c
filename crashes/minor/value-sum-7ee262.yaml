format: 1
title: sum returns -0 where eager has 0
kind: value
severity: minor
reason: sign of zero
signature: inductor/value/sign of zero
replay: python -m fuzz replay crashes/minor/value-sum-7ee262.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 1], values: [2.5, -0.5, -0.0, 0.0]}
  body:
    - y = sum(x, dim=2)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [1, 0]
  eager: 0.0
  compiled: -0.0
  float64: 0.0
  wrong: 1 of 4
  dynamo_same: true
first_wrong_stage: inductor
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
