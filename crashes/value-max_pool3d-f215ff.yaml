format: 1
title: max_pool3d returns 1 where eager has 10
kind: value
severity: bug
signature: inductor/cpp/value/max_pool/extreme
replay: python -m fuzz replay crashes/value-max_pool3d-f215ff.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 2, 2, 3], values: [3.4028234663852886e+38, 0.0, -0.5, .nan, 2.0, 2.0,
        -0.5, 2.0, -0.5, 2.0, 1.1754943508222875e-38, 2.5, 1.1754943508222875e-38, 1.0, .nan, 1.0, 0.5,
        0.0, .nan, -0.5, -0.5, 0.0, .inf, 2.5, 0.5, .nan, -1.0, -1.0, 0.5, 1.0, -1.0, 1.0, -1.0, 1.0,
        .nan, -0.0]}
  body:
    - y1, y2 = max_pool3d(x, 2, return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [2, 0, 0, 0]
  eager: 10
  compiled: 1
  float64: 10
  wrong: 1 of 3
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
