format: 1
title: argmin of a uint8 tensor returns the wrong index
kind: value
severity: bug
signature: inductor/cpp/value/argmin/integer
replay: python -m fuzz replay crashes/value-argmin-95890b.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [17], values: [15, 3, 12, 7, 5, 2, 8, 11, 4, 9, 14, 13, 1, 6, 0, 10, 16]}
  body:
    - y = argmin(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: []
  eager: 14
  compiled: 0
  float64: 14
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: argmin'
triggers:
  - {ops: [argmin], traits: [integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 0 of 1
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
