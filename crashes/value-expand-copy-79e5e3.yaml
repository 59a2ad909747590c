format: 1
title: expand, copy_ returns -1.9999998807907104 where eager has -2.0
kind: value
severity: bug
signature: inductor/aot-autograd/value/expand/fused
replay: python -m fuzz replay crashes/value-expand-copy-79e5e3.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [0.16201862692832947]}
    a: {dtype: float32, shape: [1], values: [-2.0]}
  body:
    - y = expand(x, [1, 1, 1, 1])
    - copy_(y, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 0, 0, 0]
  eager: -2.0
  compiled: -1.9999998807907104
  float64: -2.0
  wrong: 1 of 1
  dynamo_same: true
first_wrong_stage: aot_eager
triggers:
  - {ops: [expand], traits: [fused]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
