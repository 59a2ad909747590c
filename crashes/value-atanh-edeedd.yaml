format: 1
title: atanh returns 0.0001000066 where eager has 0.0001
kind: value
severity: bug
signature: inductor/cpp/value/atanh
replay: python -m fuzz replay crashes/value-atanh-edeedd.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [9.999999747378752e-05, 1.0, 0.5, 1.0]}
  body:
    - y = atanh(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 0]
  eager: 9.999999747378752e-05
  compiled: 0.00010000658949138597
  float64: 9.999999780712083e-05
  wrong: 1 of 4
  dynamo_same: true
first_wrong_stage: inductor
blame: 'lowerings: atanh'
triggers:
  - {ops: [atanh], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
