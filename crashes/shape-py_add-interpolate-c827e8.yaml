format: 1
title: mul, py_add, interpolate returns shape [1, 1, 4] where eager returns [1, 1, 5]
kind: shape
severity: bug
signature: inductor/lowering/shape/interpolate+mul/1d,fused,recalled
replay: python -m fuzz replay crashes/shape-py_add-interpolate-c827e8.yaml
program:
  inputs:
    a: 2.0
    x: {dtype: float32, shape: [1, 1, 1], values: [-2.1787893772125244]}
  body:
    - y1 = mul(x, a)
    - y2 = a + 1
    - y3 = interpolate(y1, scale_factor=y2)
  outputs: [y3]
  later_calls:
    - inputs:
        a: 3.0
        x: {dtype: float32, shape: [1, 1, 1], values: [-0.5966353416442871]}
    - inputs:
        a: 4.0
        x: {dtype: float32, shape: [1, 1, 1], values: [-0.8919953107833862]}
compile: {backend: inductor, device: cpu}
divergence:
  call: 3
  where: y3
  eager: [1, 1, 5]
  compiled: [1, 1, 4]
first_wrong_stage: inductor
triggers:
  - {ops: [interpolate, mul], traits: [1d, fused, recalled]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
