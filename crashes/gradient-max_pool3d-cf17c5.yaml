format: 1
title: max_pool3d gives the gradient 1 where eager has 0
kind: gradient
severity: bug
signature: inductor/cpp/gradient/max_pool/backward,extreme
replay: python -m fuzz replay crashes/gradient-max_pool3d-cf17c5.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [2.0, 1.0, 2.5, 0.5, -0.5, 0.0,
        2.0, 2.5, 2.0, -0.5, .nan, -1.0, .inf, .nan, 1.0, 2.0]}
  body:
    - y1, y2 = max_pool3d(x, 2, return_indices=True)
  outputs: [y1]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [1, 0, 1, 0]
  eager: 0.0
  compiled: 1.0
  float64: 0.0
  wrong: 2 of 16
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [max_pool], traits: [backward, extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
