format: 1
title: sum returns -48 where eager has -12
kind: value
severity: bug
signature: inductor/cpp/value/sum
replay: python -m fuzz replay crashes/value-sum-7cd0ef.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  body:
    - y = sum(x, dtype=int8)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: []
  eager: -12
  compiled: -48
  float64: -12
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: sum_1'
triggers:
  - {ops: [sum], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
