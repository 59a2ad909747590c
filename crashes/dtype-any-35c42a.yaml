format: 1
title: any returns dtype bool where eager returns uint8
kind: dtype
severity: bug
signature: inductor/lowering/dtype/any
replay: python -m fuzz replay crashes/dtype-any-35c42a.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [1], values: [0]}
  body:
    - y = any(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: uint8
  compiled: bool
first_wrong_stage: inductor
blame: 'lowerings: any_1'
triggers:
  - {ops: [any], traits: [integer]}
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
