format: 1
title: py_neg, clamp returns 1.5 where eager has 3.5
kind: value
severity: bug
signature: inductor/cpp/value/clamp/backward,recalled
replay: python -m fuzz replay crashes/value-py_neg-clamp-217bcf.yaml
program:
  inputs:
    x: 0.5
    a: {dtype: float32, shape: [8], requires_grad: true, values: [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0, 3.0,
        4.0]}
  body:
    - y1 = -x
    - y2 = clamp(a, y1, x)
  outputs: [y2]
  later_calls:
    - inputs:
        x: 1.5
        a: {dtype: float32, shape: [8], requires_grad: true, values: [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0,
            3.0, 4.0]}
    - inputs:
        x: 3.5
        a: {dtype: float32, shape: [8], requires_grad: true, values: [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0,
            3.0, 4.0]}
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  call: 3
  where: y2
  element: [7]
  eager: 3.5
  compiled: 1.5
  float64: 3.5
  wrong: 5 of 8
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [clamp], traits: [backward, recalled]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
