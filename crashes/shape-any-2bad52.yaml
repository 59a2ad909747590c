format: 1
title: any returns shape [] where eager returns [1]
kind: shape
severity: bug
signature: inductor/lowering/shape/any
replay: python -m fuzz replay crashes/shape-any-2bad52.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y = any(x, dim=[])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1]
  compiled: []
first_wrong_stage: inductor
blame: 'lowerings: any_1'
triggers:
  - {ops: [any], traits: []}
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
