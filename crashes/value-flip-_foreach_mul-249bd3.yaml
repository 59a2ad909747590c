format: 1
title: flip, _foreach_mul_ returns -4 where eager has 2
kind: value
severity: bug
signature: inductor/cpp/value/_foreach_mul_+flip/fused
replay: python -m fuzz replay crashes/value-flip-_foreach_mul-249bd3.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
    a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
    b: {dtype: float32, shape: [2], values: [1.0, 0.0]}
  body:
    - y = flip(x, [0])
    - _foreach_mul_([x, a], [y, b])
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [1]
  eager: 2.0
  compiled: -4.0
  float64: 2.0
  wrong: 1 of 2
  dynamo_same: false
first_wrong_stage: inductor
blame: 'post_grad_passes: reinplace_inplaceable_ops'
triggers:
  - {ops: [_foreach_mul_, flip], traits: [fused]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
