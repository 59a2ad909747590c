format: 1
title: sub returns strides [2, 1, 4] where eager returns [4, 2, 1]
kind: stride
severity: bug
signature: inductor/lowering/stride/sub
replay: python -m fuzz replay crashes/stride-sub-8970b9.yaml
program:
  inputs:
    base: {dtype: float32, shape: [7], values: [-1.0, 1.0, -2.0, 0.0, -3.0, 2.0, -4.0]}
    base2: {dtype: float32, shape: [2, 2, 1], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - view = as_strided(base, [2, 2, 1], [4, 2, 0])
    - x = expand(view, [2, 2, 2])
    - a = permute(base2, [1, 2, 0])
  body:
    - y = sub(x, a, alpha=3)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [4, 2, 1]
  compiled: [2, 1, 4]
first_wrong_stage: inductor
triggers:
  - {ops: [sub], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
