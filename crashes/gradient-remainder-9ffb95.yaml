format: 1
title: remainder gives the gradient -inf where eager has nan
kind: gradient
severity: bug
signature: inductor/cpp/gradient/remainder/backward,extreme
replay: python -m fuzz replay crashes/gradient-remainder-9ffb95.yaml
program:
  inputs:
    a: {dtype: float32, shape: [], requires_grad: true, values: [-1.0]}
    x: {dtype: float32, shape: [2], requires_grad: true, values: [-0.0, -.inf]}
  body:
    - y = remainder(x, a)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: a
  element: []
  eager: .nan
  compiled: -.inf
  float64: .nan
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: div'
triggers:
  - {ops: [remainder], traits: [backward, extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
