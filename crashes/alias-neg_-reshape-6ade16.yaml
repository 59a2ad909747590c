format: 1
title: split, neg_, reshape returns y3, which no longer shares storage with y4
kind: alias
severity: bug
signature: inductor/lowering/alias/matmul+reshape+split/fused
replay: python -m fuzz replay crashes/alias-neg_-reshape-6ade16.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 6, 3, 3, 1], values: {recipe: small-integers, seed: 0}}
    a: {dtype: float32, shape: [3, 6, 3, 1, 3], values: {recipe: small-integers, seed: 1}}
  body:
    - y1 = matmul(x, a)
    - y2, y3 = split(y1, 2)
    - neg_(y2)
    - y4 = reshape(y1, [6, 81])
  outputs: [y4, y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  with: y4
  eager: true
  compiled: false
first_wrong_stage: inductor
triggers:
  - {ops: [matmul, reshape, split], traits: [fused]}
  - {ops: [matmul, mul_, reshape, split], traits: [fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
