format: 1
title: matrix_norm gives the gradient nan where eager has 0
kind: gradient
severity: bug
signature: inductor/cpp/gradient/matrix_norm/backward,half
replay: python -m fuzz replay crashes/gradient-matrix_norm-a562ff.yaml
program:
  inputs:
    x: {dtype: float16, shape: [2, 2], requires_grad: true, values: [1.3330078125, 1.412109375, -1.453125,
        -0.1776123046875]}
  body:
    - y = matrix_norm(x, ord=-inf)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 0]
  eager: 0.0
  compiled: .nan
  float64: 0.0
  wrong: 4 of 4
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [matrix_norm], traits: [backward, half]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
