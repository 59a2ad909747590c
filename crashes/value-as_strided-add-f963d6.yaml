format: 1
title: neg_, as_strided, add returns 3.084538e-41 where eager has 1
kind: value
severity: bug
signature: inductor/cpp/value/as_strided/fused
replay: python -m fuzz replay crashes/value-as_strided-add-f963d6.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2], values: [-2.0, -1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  setup:
    - view = view(base, [-1])
    - view2 = view[1:2]
    - x = view(view2, [])
  body:
    - neg_(x)
    - y1 = as_strided(x, [1, 1, 1], [0, 0, 0], 1)
    - y2 = add(a, y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0, 0]
  eager: 1.0
  compiled: 3.0845381796717873e-41
  float64: 1.0
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [as_strided], traits: [fused]}
  - {ops: [as_strided, fill_, mul], traits: [extreme, fused]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
