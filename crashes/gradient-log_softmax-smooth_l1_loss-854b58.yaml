format: 1
title: log_softmax, smooth_l1_loss gives the gradient 0.06250467 where eager has -0.06249533
kind: gradient
severity: bug
signature: inductor/cpp/gradient/log_softmax+smooth_l1_loss/backward,fused,strided
replay: python -m fuzz replay crashes/gradient-log_softmax-smooth_l1_loss-854b58.yaml
program:
  inputs:
    base: {dtype: float32, shape: [8, 2], requires_grad: true, values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0,
        -1.0, 2.0, -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
    a: {dtype: float32, shape: [2, 8], requires_grad: true, values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0,
        -3.0, -4.0, -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y1 = log_softmax(x, dim=1)
    - y2 = smooth_l1_loss(y1, a)
  outputs: [y2]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: base
  element: [4, 0]
  eager: -0.06249532848596573
  compiled: 0.06250467151403427
  float64: -0.06249532780230826
  wrong: 4 of 16
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: sub_6'
triggers:
  - {ops: [log_softmax, smooth_l1_loss], traits: [backward, fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
