format: 1
title: add returns 0.5 where eager has -0.5
kind: value
severity: bug
signature: inductor/aot-autograd/value/add/recalled
replay: python -m fuzz replay crashes/value-add-294f33.yaml
program:
  inputs:
    a: 1.5
    x: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y = add(x, a, alpha=-1)
  outputs: [y]
  later_calls:
    - inputs:
        a: 0.5
        x: {dtype: float32, shape: [1], values: [0.0]}
compile: {backend: inductor, device: cpu}
divergence:
  call: 2
  where: y
  element: [0]
  eager: -0.5
  compiled: 0.5
  float64: -0.5
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: aot_eager
triggers:
  - {ops: [add], traits: [recalled]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
