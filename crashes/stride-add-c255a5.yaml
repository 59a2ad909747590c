format: 1
title: add returns strides [2, 2, 1] where eager returns [1, 1, 2]
kind: stride
severity: bug
signature: inductor/lowering/stride/add/strided
replay: python -m fuzz replay crashes/stride-add-c255a5.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
    base: {dtype: float32, shape: [7], values: [-1.0, 1.0, -2.0, 0.0, -3.0, 2.0, -4.0]}
  setup:
    - view = as_strided(base, [2, 2, 1], [4, 2, 1])
    - a = permute(view, [1, 2, 0])
  body:
    - y = add(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 1, 2]
  compiled: [2, 2, 1]
first_wrong_stage: inductor
blame: 'lowerings: add'
triggers:
  - {ops: [add], traits: [strided]}
  - {ops: [where], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
