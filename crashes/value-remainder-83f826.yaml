format: 1
title: remainder returns nan where eager has 0
kind: value
severity: bug
signature: inductor/cpp/value/remainder/extreme
replay: python -m fuzz replay crashes/value-remainder-83f826.yaml
program:
  inputs:
    x: {dtype: float32, shape: [5], values: [0.0, -1.0, 1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [1], values: [.inf]}
  body:
    - y = remainder(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0]
  eager: 0.0
  compiled: .nan
  float64: 0.0
  wrong: 2 of 5
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: remainder'
triggers:
  - {ops: [remainder], traits: [extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
