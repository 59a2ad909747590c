format: 1
title: div returns -0 where eager has -1 (interpreted)
kind: value
severity: bug
signature: triton-interpreter/triton/value/floor_divide/extreme
replay: python -m fuzz replay crashes/value-div-37f20e.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3, 3], values: [.nan, 2.5, 0.0, -.inf, 0.0, 1.1754943508222875e-38,
        2.0, -3.4028234663852886e+38, 0.0, 3.4028234663852886e+38, -1.0, 2.0, 0.5, -3.4028234663852886e+38,
        -0.5, 1.0, 0.5, -0.0, 0.0, .nan, -0.0, 0.5, 0.0, -0.5, -0.0, .nan, -0.0]}
    a: {dtype: float32, shape: [3, 1, 1], values: [-3.4028234663852886e+38, -1.0, 1.0]}
  body:
    - y = div(x, a, rounding_mode='floor')
  outputs: [y]
compile: {backend: triton-interpreter, device: cpu}
divergence:
  where: y
  element: [0, 1, 2]
  eager: -1.0
  compiled: -0.0
  float64: -1.0
  wrong: 1 of 27
  dynamo_same: false
first_wrong_stage: triton-interpreter
triggers:
  - {ops: [floor_divide], traits: [extreme]}
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
