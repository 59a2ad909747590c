format: 1
title: abs, neg, sum returns -216 where eager has 40
kind: value
severity: bug
signature: inductor/cpp/value/abs+sum/fused,integer
replay: python -m fuzz replay crashes/value-neg-sum-9a8d6e.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [1], values: [216]}
  body:
    - y1 = abs(x)
    - y2 = neg(y1)
    - y3 = sum(y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  element: []
  eager: 40
  compiled: -216
  float64: 40
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [abs, sum], traits: [fused, integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
