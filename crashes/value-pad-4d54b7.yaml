format: 1
title: pad returns 2.553029e-10 where eager has -26
kind: value
severity: bug
signature: inductor/aot-autograd/value/pad:circular
replay: python -m fuzz replay crashes/value-pad-4d54b7.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3, 2, 3], values: {recipe: small-integers, seed: 0}}
  body:
    - y = pad(x, [1, 1, -1, 2], mode='circular')
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 2, 2, 3]
  eager: -26.0
  compiled: 2.5530288993991235e-10
  float64: -26.0
  wrong: 18 of 135
  dynamo_same: false
first_wrong_stage: aot_eager
triggers:
  - {ops: ['pad:circular'], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
