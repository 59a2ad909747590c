format: 1
title: max_pool2d returns 12 where eager has 13
kind: value
severity: bug
signature: inductor/cpp/value/max_pool/extreme
replay: python -m fuzz replay crashes/value-max_pool2d-f215ff.yaml
program:
  inputs:
    x: {dtype: float32, shape: [5, 5, 5], values: [-0.0, -1.0, -0.0, 2.5, .nan, 0.5, 1.0, 1.0, -1.0, 2.0,
        -1.0, 1.0, -0.5, -0.5, 2.0, 0.5, 0.5, -0.5, 2.5, 0.5, -1.0, 0.0, 0.0, 9.999999747378752e-05, 2.0,
        -1.0, -1.0, 0.0, 1.0, -0.0, -1.0, 0.5, -0.5, 2.5, 0.0, 0.0, 2.0, 1.0, 2.5, 0.5, 2.0, -0.5, 1.0,
        2.5, 0.5, 0.0, 0.0, 1.0, 0.0, -0.0, -1.0, 0.0, 2.5, -0.5, 0.5, 1.0, 2.0, 0.0, -0.0, .inf, -0.5,
        1.0, .nan, .nan, 2.5, 0.0, -1.0, 2.0, -0.5, -0.0, -0.0, .nan, -0.5, 3.4028234663852886e+38, 2.5,
        0.0, -0.5, 2.0, -0.0, 0.5, -0.0, -0.0, 0.0, 2.5, 2.5, 0.0, 2.0, 2.5, 2.5, -0.0, 0.5, -0.5, 2.0,
        -0.0, -0.5, 2.0, 2.5, 0.0, -1.0, 2.0, 1.0, 2.5, 2.5, 2.5, 2.5, -1.0, 3.4028234663852886e+38, 1.0,
        0.5, 1.0, 1.0, 1.0, 2.5, -1.0, .inf, 1.0, -0.5, 2.0, 2.0, 0.5, 0.0, 1.0, -1.0, 1.0, 2.5]}
  body:
    - y1, y2 = max_pool2d(x, [2, 4], return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [2, 1, 0]
  eager: 13
  compiled: 12
  float64: 13
  wrong: 1 of 10
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [max_pool], traits: [extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
