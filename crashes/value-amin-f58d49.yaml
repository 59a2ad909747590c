format: 1
title: amin returns 1 where eager has 3
kind: value
severity: bug
signature: inductor/cpp/value/amin/integer
replay: python -m fuzz replay crashes/value-amin-f58d49.yaml
program:
  inputs:
    x: {dtype: int8, shape: [8], values: [20, 32, 20, 7, 13, 3, 12, 4]}
  body:
    - y = amin(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: []
  eager: 3
  compiled: 1
  float64: 3
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [amin], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
