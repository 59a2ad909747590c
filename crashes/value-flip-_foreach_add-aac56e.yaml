format: 1
title: flip, _foreach_add_ returns -5 where eager has -3
kind: value
severity: bug
signature: inductor/cpp/value/_foreach_add_+flip/fused
replay: python -m fuzz replay crashes/value-flip-_foreach_add-aac56e.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2], values: [-1.0, -2.0]}
    a: {dtype: float32, shape: [2, 1], values: [-1.0, 0.0]}
    b: {dtype: float32, shape: [2, 1], values: [1.0, 0.0]}
  body:
    - y = flip(x, [1])
    - _foreach_add_([a, x], [b, y])
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 1]
  eager: -3.0
  compiled: -5.0
  float64: -3.0
  wrong: 1 of 2
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [_foreach_add_, flip], traits: [fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
