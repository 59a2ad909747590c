format: 1
title: floor_divide returns -0 where eager has -1
kind: value
severity: bug
signature: inductor/cpp/value/floor_divide/extreme
replay: python -m fuzz replay crashes/value-floor_divide-03e6bf.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3, 3], values: [-175.0, -537.0, 6.0, -267.0, 406.0, 79.0, -33.0, -452.0,
        300.0, 303.0, -405.0, 540.0, 122.0, -425.0, 534.0, -209.0, 306.0, -72.0, 519.0, -96.0, 185.0,
        -449.0, 535.0, 508.0, -335.0, 330.0, 148.0]}
    a: {dtype: float32, shape: [3, 3, 3], values: [9.999999747378752e-05, 0.5, -.inf, 2.5, -0.0, 0.5,
        -0.0, 1.1754943508222875e-38, 9.999999747378752e-05, 0.0, 2.5, 0.0, -0.5, 3.4028234663852886e+38,
        -0.5, -1.0, 1.1754943508222875e-38, 0.5, -0.5, 1.0, -0.5, 9.999999747378752e-05, 2.5, 0.0, -0.5,
        3.4028234663852886e+38, -0.5]}
  body:
    - y = floor_divide(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 0, 2]
  eager: -1.0
  compiled: -0.0
  float64: -1.0
  wrong: 1 of 27
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [floor_divide], traits: [extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
