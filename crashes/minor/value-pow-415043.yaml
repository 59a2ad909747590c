format: 2
title: pow with -0.5 on NaN, inf or huge values returns 0, not nan
kind: value
severity: minor
reason: eager's own answer is not settled
signature: inductor/value/eager's own answer is not settled/pointwise
replay: python -m fuzz replay crashes/minor/value-pow-415043.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-.inf]}
  body:
    - y = pow(x, -0.5)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0]
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [pow], traits: [extreme]}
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
also_named:
  - inductor/cpp/value/pow/extreme
upstream: null
