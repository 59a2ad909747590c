format: 1
title: sin, amax gives the gradient nan where eager has 0.5405273
kind: gradient
severity: bug
signature: inductor/cpp/gradient/amax+sin/backward,fused,half
replay: python -m fuzz replay crashes/gradient-sin-amax-753f6e.yaml
program:
  inputs:
    x: {dtype: float16, shape: [2], requires_grad: true, values: [-1.0, -2.0]}
  body:
    - y1 = sin(x)
    - y2 = amax(y1)
  outputs: [y2]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0]
  eager: 0.54052734375
  compiled: .nan
  float64: 0.5403023058681398
  wrong: 2 of 2
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [amax, sin], traits: [backward, fused, half]}
  - {ops: [aminmax, sin], traits: [backward, fused, half]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
