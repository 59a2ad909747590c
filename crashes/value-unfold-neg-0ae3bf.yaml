format: 1
title: unfold, neg_ returns 0 where eager has -2
kind: value
severity: bug
signature: inductor/aot-autograd/value/unfold/fused
replay: python -m fuzz replay crashes/value-unfold-neg-0ae3bf.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3], values: [0.0, -1.0, -2.0]}
  body:
    - y = unfold(x, 0, 2, 4)
    - neg_(y)
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [2]
  eager: -2.0
  compiled: 0.0
  float64: -2.0
  wrong: 1 of 3
  dynamo_same: false
first_wrong_stage: aot_eager
triggers:
  - {ops: [unfold], traits: [fused]}
  - {ops: [mul_, unfold], traits: [fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
