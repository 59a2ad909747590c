format: 1
title: lp_pool2d returns strides [4, 2, 1, 1] where eager returns [4, 1, 2, 2]
kind: stride
severity: bug
signature: inductor/lowering/stride/lp_pool
replay: python -m fuzz replay crashes/stride-lp_pool2d-355e5a.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2, 1], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  setup:
    - x = permute(base, [0, 2, 1, 3])
  body:
    - y = lp_pool2d(x, 1, 1)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [4, 1, 2, 2]
  compiled: [4, 2, 1, 1]
first_wrong_stage: inductor
triggers:
  - {ops: [lp_pool], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
