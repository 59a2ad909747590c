format: 1
title: matmul returns dtype int64 where eager returns int8
kind: dtype
severity: bug
signature: inductor/lowering/dtype/matmul
replay: python -m fuzz replay crashes/dtype-matmul-122197.yaml
program:
  inputs:
    x: {dtype: int8, shape: [2, 1, 2], values: [0, -1, -2, -3]}
    a: {dtype: int8, shape: [2, 2, 2], values: [-4, -1, 1, 0, 2, -2, 3, -3]}
  body:
    - y = matmul(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: int8
  compiled: int64
first_wrong_stage: inductor
blame: 'lowerings: bmm'
triggers:
  - {ops: [matmul], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
