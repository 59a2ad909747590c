format: 1
title: clamp returns 255 where eager has 0
kind: value
severity: bug
signature: inductor/cpp/value/clamp/integer
replay: python -m fuzz replay crashes/value-clamp-56cbb7.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [1], values: [0]}
  body:
    - y = clamp(x, min=-1)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0]
  eager: 0
  compiled: 255
  float64: 0
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: clamp_min'
triggers:
  - {ops: [clamp], traits: [integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
