format: 1
title: The vectorised float remainder gives NaN for an infinite divisor. Reported as pytorch/pytorch#198057.
replay: python -m fuzz replay seeds/bugs/float-remainder-simd.yaml
program:
  inputs:
    a: {dtype: float32, shape: [16], values: [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0,
        12.0, 13.0, 14.0, 15.0, 16.0]}
    b: {dtype: float32, shape: [16], values: [.inf, .inf, .inf, .inf, .inf, .inf, .inf, .inf, .inf, .inf,
        .inf, .inf, .inf, .inf, .inf, .inf]}
  body:
    - y1 = remainder(a, b)
  outputs: [y1]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
