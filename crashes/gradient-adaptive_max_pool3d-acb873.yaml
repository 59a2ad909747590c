format: 2
title: adaptive_max_pool3d on NaN, inf or huge values gives the gradient 1, not 0
kind: gradient
severity: bug
signature: inductor/cpp/gradient/adaptive_max_pool3d/backward,extreme
replay: python -m fuzz replay crashes/gradient-adaptive_max_pool3d-acb873.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [-.inf, .nan, 3.4028234663852886e+38,
        .inf, -0.0, .nan, .nan, -.inf, 2.5, -0.5, 2.5, 1.0, -3.4028234663852886e+38, -3.4028234663852886e+38,
        -.inf, -0.0]}
  body:
    - y1, y2 = adaptive_max_pool3d(x, [2, 1, 1])
  outputs: [y1]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 1, 0, 1]
  eager: 0.0
  compiled: 1.0
  float64: 0.0
  wrong: 1 of 16
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [adaptive_max_pool3d], traits: [backward, extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
other_programs:
  - title: adaptive_max_pool3d gives the gradient 1 where eager has 0
    kind: gradient
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [-.inf, .nan, 3.4028234663852886e+38,
            .inf, -0.0, .nan, .nan, -.inf, 2.5, -0.5, 2.5, 1.0, -3.4028234663852886e+38, -3.4028234663852886e+38,
            -.inf, -0.0]}
      body:
        - y1, y2 = adaptive_max_pool3d(x, [2, 1, 1])
      outputs: [y1]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [0, 1, 0, 1]
      eager: 0.0
      compiled: 1.0
      float64: 0.0
      wrong: 1 of 16
      dynamo_same: false
    first_wrong_stage: inductor
    triggers:
      - {ops: [adaptive_max_pool3d], traits: [backward, extreme]}
upstream: null
