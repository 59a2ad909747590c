format: 1
title: bmm returns dtype int64 where eager returns int8
kind: dtype
severity: bug
signature: inductor/lowering/dtype/bmm
replay: python -m fuzz replay crashes/dtype-bmm-206a3f.yaml
program:
  inputs:
    x: {dtype: int8, shape: [2, 2, 2], values: [-2, 2, 0, -3, -1, -4, 1, -5]}
    a: {dtype: int8, shape: [2, 2, 1], values: [-2, 1, 0, -1]}
  body:
    - y = bmm(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: int8
  compiled: int64
first_wrong_stage: inductor
blame: 'lowerings: bmm'
triggers:
  - {ops: [bmm], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
