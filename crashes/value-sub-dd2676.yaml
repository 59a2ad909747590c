format: 1
title: sub returns 1 where eager has 2
kind: value
severity: bug
signature: inductor/aot-autograd/value/sub/recalled
replay: python -m fuzz replay crashes/value-sub-dd2676.yaml
program:
  inputs:
    a: 2.5
    x: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y = sub(x, a, alpha=2)
  outputs: [y]
  later_calls:
    - inputs:
        a: -1.0
        x: {dtype: float32, shape: [1], values: [0.0]}
compile: {backend: inductor, device: cpu}
divergence:
  call: 2
  where: y
  element: [0]
  eager: 2.0
  compiled: 1.0
  float64: 2.0
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: aot_eager
triggers:
  - {ops: [sub], traits: [recalled]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
