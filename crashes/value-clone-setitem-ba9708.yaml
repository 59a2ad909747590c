format: 1
title: clone then setitem on arguments that share storage returns 3, not -4
kind: value
severity: bug
signature: inductor/cpp/value/setitem/aliased,fused
replay: python -m fuzz replay crashes/value-clone-setitem-ba9708.yaml
program:
  inputs:
    base: {dtype: float32, shape: [5, 3], values: [-5.0, 4.0, -1.0, -3.0, -6.0, 0.0, 3.0, -4.0, 1.0, 6.0,
        5.0, -7.0, -2.0, -8.0, 2.0]}
  setup:
    - a = base[2:4:2]
    - x = a[:, :-1]
  body:
    - y = clone(x)
    - a[:, 1:] = y
  outputs: [a]
compile: {backend: inductor, device: cpu}
divergence:
  where: a
  element: [0, 2]
  eager: -4.0
  compiled: 3.0
  float64: -4.0
  wrong: 1 of 3
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [setitem], traits: [aliased, fused]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 0 of 1
    absent: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
