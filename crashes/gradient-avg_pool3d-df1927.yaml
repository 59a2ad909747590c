format: 1
title: avg_pool3d gives the gradient 0.125 where eager has 1
kind: gradient
severity: bug
signature: inductor/cpp/gradient/avg_pool3d/backward
replay: python -m fuzz replay crashes/gradient-avg_pool3d-df1927.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3, 3, 3], requires_grad: true, values: {recipe: small-integers, seed: 0}}
  body:
    - y = avg_pool3d(x, [2, 2, 2], [], [0, 0, 0], True)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 2, 2, 2]
  eager: 1.0
  compiled: 0.125
  float64: 1.0
  wrong: 57 of 81
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: avg_pool3d_backward'
triggers:
  - {ops: [avg_pool3d], traits: [backward]}
  - {ops: [lp_pool3d], traits: [backward]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
