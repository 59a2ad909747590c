format: 1
title: neg_, flip, copy_ returns -378 where eager has 343
kind: value
severity: bug
signature: inductor/cpp/value/flip/aliased,fused,strided
replay: python -m fuzz replay crashes/value-flip-copy-f40118.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 7, 9, 6], values: {recipe: small-integers, seed: 239}}
  setup:
    - view = view(x, [-1])
    - view2 = view[0:756]
    - view3 = view(view2, [2, 7, 9, 6])
    - a = select(view3, -1, -6)
  body:
    - neg_(x)
    - y = flip(a, [2])
    - copy_(a, y)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [1, 1, 5]
  eager: 343.0
  compiled: -378.0
  float64: 343.0
  wrong: 56 of 126
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [flip], traits: [aliased, fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
