format: 1
title: einsum returns strides [1, 2, 4, 4] where eager returns [2, 1, 4, 4]
kind: stride
severity: bug
signature: inductor/lowering/stride/einsum
replay: python -m fuzz replay crashes/stride-einsum-9c00f2.yaml
program:
  inputs:
    base: {dtype: float16, shape: [1, 2, 1], values: [-1.0, -2.0]}
    a: {dtype: float16, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = expand(base, [1, 2, 2])
  body:
    - y = einsum('abc,cz->zbca', x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1, 4, 4]
  compiled: [1, 2, 4, 4]
first_wrong_stage: inductor
blame: 'lowerings: unsqueeze'
triggers:
  - {ops: [einsum], traits: [half, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
