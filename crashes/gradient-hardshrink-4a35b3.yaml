format: 1
title: hardshrink gives the gradient 1 where eager has 0
kind: gradient
severity: bug
signature: inductor/aot-autograd/gradient/hardshrink/backward,extreme
replay: python -m fuzz replay crashes/gradient-hardshrink-4a35b3.yaml
program:
  inputs:
    x: {dtype: float32, shape: [16], requires_grad: true, values: [-0.0, 9.999999747378752e-05, .nan,
        .nan, .inf, -0.5, 0.0, -0.5, .nan, -0.5, -0.5, .nan, -0.0, -1.0, 1.0, -1.0]}
  body:
    - y = hardshrink(x)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [2]
  eager: 0.0
  compiled: 1.0
  float64: 0.0
  wrong: 4 of 16
  dynamo_same: false
first_wrong_stage: aot_eager
triggers:
  - {ops: [hardshrink], traits: [backward, extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
