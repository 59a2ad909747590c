format: 1
title: avg_pool2d gives the gradient 0.25 where eager has 0.5
kind: gradient
severity: bug
signature: inductor/cpp/gradient/avg_pool/backward
replay: python -m fuzz replay crashes/gradient-avg_pool2d-08c2ca.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 2], requires_grad: true, values: [-1.0, -2.0]}
  body:
    - y = avg_pool2d(x, [2, 2], [], [0, 0], True)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 0, 0]
  eager: 0.5
  compiled: 0.25
  float64: 0.5
  wrong: 2 of 2
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: avg_pool2d_backward'
triggers:
  - {ops: [avg_pool], traits: [backward]}
  - {ops: [lp_pool], traits: [backward]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
