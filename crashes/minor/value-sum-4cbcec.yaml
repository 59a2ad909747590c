format: 1
title: sum returns 76 where eager has -20
kind: value
severity: minor
reason: signed overflow
signature: inductor/value/signed overflow
replay: python -m fuzz replay crashes/minor/value-sum-4cbcec.yaml
program:
  inputs:
    x: {dtype: int64, shape: [2, 2, 2, 2, 2], values: [69, 52, -16, -48, 2, -19, 57, -40, -5, 17, 82,
        1, -44, 51, 24, -50, 82, 97, 62, 81, -38, 46, 80, 37, -6, -80, -13, 22, 83, 94, -5, 73]}
  body:
    - y = sum(x, dtype=int8)
  outputs: [y]
compile: {backend: inductor, device: cpu, options: {cpp.simdlen: 256}}
divergence:
  where: y
  element: []
  eager: -20
  compiled: 76
  float64: -20
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
