format: 1
title: var_mean returns 0 where eager has nan
kind: value
severity: bug
signature: inductor/cpp/value/var_mean/empty
replay: python -m fuzz replay crashes/value-var_mean-a385b5.yaml
program:
  inputs:
    x: {dtype: float32, shape: [0], values: []}
  body:
    - y1, y2 = var_mean(x)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: []
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: var_mean'
triggers:
  - {ops: [var_mean], traits: [empty]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
