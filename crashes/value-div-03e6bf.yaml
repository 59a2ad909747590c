format: 1
title: div returns -0 where eager has -1
kind: value
severity: bug
signature: inductor/cpp/value/floor_divide/extreme
replay: python -m fuzz replay crashes/value-div-03e6bf.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [1.1754943508222875e-38]}
    a: {dtype: float32, shape: [1], values: [-3.4028234663852886e+38]}
  body:
    - y = div(x, a, rounding_mode='floor')
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0]
  eager: -1.0
  compiled: -0.0
  float64: -1.0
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
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
