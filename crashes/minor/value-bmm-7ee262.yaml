format: 1
title: bmm returns -0 where eager has 0
kind: value
severity: minor
reason: sign of zero
signature: inductor/value/sign of zero
replay: python -m fuzz replay crashes/minor/value-bmm-7ee262.yaml
program:
  inputs:
    a: {dtype: float32, shape: [1, 1, 1], values: [0.0]}
    x: {dtype: float32, shape: [1, 1, 1], values: [-2.852277994155884]}
  body:
    - y = bmm(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 0, 0]
  eager: 0.0
  compiled: -0.0
  float64: 0.0
  wrong: 1 of 1
  dynamo_same: true
first_wrong_stage: aot_eager_decomp_partition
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
