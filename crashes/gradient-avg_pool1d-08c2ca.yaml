format: 1
title: avg_pool1d gives the gradient 0.25 where eager has 1
kind: gradient
severity: bug
signature: inductor/cpp/gradient/avg_pool/backward
replay: python -m fuzz replay crashes/gradient-avg_pool1d-08c2ca.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1], requires_grad: true, values: [-1.0]}
  body:
    - y = avg_pool1d(x, 4, 4, ceil_mode=True)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 0]
  eager: 1.0
  compiled: 0.25
  float64: 1.0
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: avg_pool2d_backward'
triggers:
  - {ops: [avg_pool], traits: [backward]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
