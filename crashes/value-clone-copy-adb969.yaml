format: 1
title: clone, copy_ returns -4 where eager has 5
kind: value
severity: bug
signature: inductor/cpp/value/clone+copy_/aliased,fused
replay: python -m fuzz replay crashes/value-clone-copy-adb969.yaml
program:
  inputs:
    base: {dtype: float32, shape: [15], values: [-5.0, 4.0, -1.0, -3.0, -6.0, 0.0, 3.0, -4.0, 1.0, 6.0,
        5.0, -7.0, -2.0, -8.0, 2.0]}
  setup:
    - b = as_strided(base, [5, 3], [3, 1], 0)
    - a = b[1:]
    - x = b[:-1]
  body:
    - y = clone(x)
    - copy_(a, y)
  outputs: [b]
compile: {backend: inductor, device: cpu}
divergence:
  where: b
  element: [4, 1]
  eager: 5.0
  compiled: -4.0
  float64: 5.0
  wrong: 3 of 15
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [clone, copy_], traits: [aliased, fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
