format: 1
title: atanh returns 0 where eager has 1.175494e-38
kind: value
severity: minor
reason: subnormal
signature: inductor/value/subnormal
replay: python -m fuzz replay crashes/minor/value-atanh-c43446.yaml
program:
  inputs:
    x: {dtype: bfloat16, shape: [3, 3, 3], values: [-1.0, 0.0, 1.1754943508222875e-38, 0.00010013580322265625,
        -0.5, -0.5, -1.0, 2.5, 2.5, 2.5, -1.0, -0.5, 1.0, -0.5, -0.5, 1.0, 1.0, 1.1754943508222875e-38,
        1.0, 0.5, 0.5, 1.0, 0.00010013580322265625, -0.5, 0.5, -1.0, 1.0]}
  body:
    - y = atanh(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 0, 2]
  eager: 1.1754943508222875e-38
  compiled: 0.0
  float64: 1.1754943508222875e-38
  wrong: 2 of 27
  dynamo_same: true
first_wrong_stage: inductor
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
