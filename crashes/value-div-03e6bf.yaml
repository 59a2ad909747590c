format: 1
title: div returns inf where eager has nan
kind: value
severity: bug
signature: inductor/cpp/value/floor_divide/extreme
replay: python -m fuzz replay crashes/value-div-03e6bf.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [.inf]}
  body:
    - y = div(x, 2.5, rounding_mode='floor')
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0]
  eager: .nan
  compiled: .inf
  float64: .nan
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: div'
triggers:
  - {ops: [floor_divide], traits: [extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
