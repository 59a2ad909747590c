format: 1
title: add, unfold, unfold returns y3, which no longer shares storage with y1
kind: alias
severity: bug
signature: inductor/lowering/alias/unfold/fused
replay: python -m fuzz replay crashes/alias-unfold-unfold-947573.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 5], values: [0.0, -1.0, 1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [1, 5], values: [-2.0, 1.0, 2.0, 0.0, -1.0]}
  body:
    - y1 = add(x, a)
    - y2 = unfold(y1, 0, 1, 4)
    - y3 = unfold(y2, 1, 5, 3)
  outputs: [y1, y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  with: y1
  eager: true
  compiled: false
first_wrong_stage: inductor
triggers:
  - {ops: [unfold], traits: [fused]}
  - {ops: [unfold, where], traits: [fused]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
