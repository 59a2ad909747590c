format: 1
title: logical_and returns strides [2, 1] where eager returns [1, 2]
kind: stride
severity: bug
signature: inductor/lowering/stride/logical_and
replay: python -m fuzz replay crashes/stride-logical_and-ecb55f.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1], values: [-1.0]}
    base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - a = permute(base, [1, 0])
  body:
    - y = logical_and(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: inductor
blame: 'lowerings: logical_and'
triggers:
  - {ops: [logical_and], traits: [strided]}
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
