format: 2
title: conv2d with groups=10 of a bfloat16 tensor on NaN, inf or huge values returns nan, not -inf
kind: value
severity: minor
reason: eager's own answer is not settled
signature: inductor/value/eager's own answer is not settled/convolution
replay: python -m fuzz replay crashes/minor/value-conv2d-7e3047.yaml
program:
  inputs:
    a: {dtype: bfloat16, shape: [30, 1, 3, 3], values: {recipe: small-integers, seed: 0}}
    b: {dtype: bfloat16, shape: [30], values: [15.0, 7.0, 6.0, -12.0, -11.0, -3.0, 14.0, 5.0, -7.0, 9.0,
        10.0, -1.0, -2.0, 4.0, 8.0, 12.0, 3.0, 13.0, -4.0, -6.0, -5.0, -8.0, 0.0, -9.0, -10.0, 11.0, -13.0,
        2.0, -14.0, 1.0]}
    x: {dtype: bfloat16, shape: [10, 3, 3], values: [-0.0, 2.5, 0.0, 0.5, 2.0, 0.0, -0.5, -1.0, -0.0,
        0.00010013580322265625, 2.5, 0.0, -1.0, -1.0, -0.0, -.inf, 0.5, 0.5, 0.5, 1.1754943508222875e-38,
        0.5, -0.0, -1.0, 2.0, .inf, 2.0, 1.0, -0.0, -0.5, 0.0, -.inf, -0.0, 2.0, 2.5, -1.0, 2.5, 0.5,
        -0.0, 1.0, -0.0, 2.5, 2.0, 1.0, 0.5, 3.3895313892515355e+38, -.inf, 2.5, -0.5, -0.5, 1.1754943508222875e-38,
        -0.5, 1.0, -0.0, -1.0, 1.0, 2.5, 0.5, 2.5, -0.5, -0.5, -0.5, 0.5, 0.5, 0.0, -1.0, 2.5, 1.0, -0.5,
        -3.3895313892515355e+38, -0.5, 0.0, .nan, 2.5, 2.0, 2.5, 2.0, 1.0, 1.0, 0.0, 2.5, 1.0, 0.5, 0.0,
        2.0, 2.5, -1.0, 2.5, 0.0, -0.5, -1.0]}
  body:
    - y = conv2d(x, a, b, groups=10)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [3, 0, 0]
  eager: -.inf
  compiled: .nan
  float64: -.inf
  wrong: 8 of 30
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [conv], traits: [extreme, half]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 0 of 1
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
also_named:
  - inductor/cpp/value/conv/extreme,half
upstream: null
