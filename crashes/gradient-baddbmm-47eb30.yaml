format: 1
title: baddbmm gives the gradient 0 where eager has nan
kind: gradient
severity: bug
signature: inductor/cpp/gradient/baddbmm/backward,extreme
replay: python -m fuzz replay crashes/gradient-baddbmm-47eb30.yaml
program:
  inputs:
    b: {dtype: float32, shape: [1, 2, 1], requires_grad: true, values: [-1.0, -2.0]}
    x: {dtype: float32, shape: [1, 2, 1], requires_grad: true, values: [-1.0, 0.0]}
    a: {dtype: float32, shape: [1, 2, 2], requires_grad: true, values: [2.5, 0.00010001659393310547, 1.0,
        .nan]}
  body:
    - y = baddbmm(x, a, b, alpha=0)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: b
  element: [0, 1, 0]
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 1 of 2
  dynamo_same: false
first_wrong_stage: inductor
blame: 'joint_graph_passes: constant_fold_uniform_value'
triggers:
  - {ops: [baddbmm], traits: [backward, extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
