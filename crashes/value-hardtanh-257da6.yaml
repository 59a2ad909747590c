format: 1
title: hardtanh returns 1 where eager has 0
kind: value
severity: bug
signature: inductor/cpp/value/hardtanh/integer
replay: python -m fuzz replay crashes/value-hardtanh-257da6.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [1], values: [0]}
  body:
    - y = hardtanh(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0]
  eager: 0
  compiled: 1
  float64: 0
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [hardtanh], traits: [integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
