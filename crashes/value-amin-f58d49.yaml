format: 1
title: amin returns 0 where eager has 64
kind: value
severity: bug
signature: inductor/cpp/value/amin/integer
replay: python -m fuzz replay crashes/value-amin-f58d49.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [17], values: [216, 194, 107, 66, 130, 103, 200, 77, 122, 149, 232, 129,
        72, 193, 158, 64, 232]}
  body:
    - y = amin(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: []
  eager: 64
  compiled: 0
  float64: 64
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: amin'
triggers:
  - {ops: [amin], traits: [integer]}
  - {ops: [aminmax], traits: [integer]}
  - {ops: [min], traits: [integer]}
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
