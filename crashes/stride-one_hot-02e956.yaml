format: 1
title: one_hot returns strides [8, 16, 1] where eager returns [16, 8, 1]
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/one_hot
replay: python -m fuzz replay crashes/stride-one_hot-02e956.yaml
program:
  inputs:
    base: {dtype: int64, shape: [2, 2], values: [0, 0, 0, 1]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = one_hot(x, 8)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [16, 8, 1]
  compiled: [8, 16, 1]
first_wrong_stage: aot_eager
triggers:
  - {ops: [one_hot], traits: [integer, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
