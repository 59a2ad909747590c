format: 1
title: zero_, add returns y, which shares storage with a
kind: alias
severity: bug
signature: inductor/lowering/alias/zero_/fused
replay: python -m fuzz replay crashes/alias-zero_-add-b8dfb0.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - zero_(x)
    - y = add(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: a
  eager: false
  compiled: true
first_wrong_stage: inductor
triggers:
  - {ops: [zero_], traits: [fused]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
