format: 1
title: remainder returns nan where eager has -1
kind: value
severity: bug
signature: inductor/cpp/value/remainder/extreme
replay: python -m fuzz replay crashes/value-remainder-83f826.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 1, 1], values: [-1.0, -2.0]}
    a: {dtype: float32, shape: [2, 1, 1], values: [-.inf, -1.0]}
  body:
    - y = remainder(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 0, 0]
  eager: -1.0
  compiled: .nan
  float64: -1.0
  wrong: 1 of 2
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [remainder], traits: [extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
