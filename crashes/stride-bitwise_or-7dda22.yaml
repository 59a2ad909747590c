format: 1
title: bitwise_or returns strides [260, 260, 1, 65] where eager returns [65, 65, 1, 195]
kind: stride
severity: bug
signature: inductor/lowering/stride/bitwise_or
replay: python -m fuzz replay crashes/stride-bitwise_or-7dda22.yaml
program:
  inputs:
    base: {dtype: int64, shape: [1495], values: {recipe: small-integers, seed: 0}}
    x: {dtype: int64, shape: [4], values: [-2, 1, 0, -1]}
  setup:
    - view = as_strided(base, [4, 3, 1, 65], [390, 130, 65, 1])
    - a = permute(view, [1, 2, 3, 0])
  body:
    - y = bitwise_or(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [65, 65, 1, 195]
  compiled: [260, 260, 1, 65]
first_wrong_stage: inductor
blame: 'lowerings: bitwise_or'
triggers:
  - {ops: [bitwise_or], traits: [integer, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
