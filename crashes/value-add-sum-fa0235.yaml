format: 1
title: flip, add, sum returns 0 where eager has 488
kind: value
severity: bug
flaky: true
signature: inductor/cpp/value/flip+sum/fused,strided
replay: python -m fuzz replay crashes/value-add-sum-fa0235.yaml
program:
  inputs:
    base: {dtype: float32, shape: [9, 2, 9], values: {recipe: small-integers, seed: 0}}
  setup:
    - x = permute(base, [1, 0, 2])
  body:
    - y1 = flip(x, [2])
    - y2 = add(x, y1)
    - y3 = sum(y2, 2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  element: [1, 2]
  eager: 488.0
  compiled: 0.0
  float64: 488.0
  wrong: 7 of 18
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [flip, sum], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 12
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
