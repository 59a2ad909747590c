format: 1
title: acosh returns inf where eager has 89.41599
kind: value
severity: bug
signature: inductor/cpp/value/acosh/extreme
replay: python -m fuzz replay crashes/value-acosh-78f4e4.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [-1.0, 3.4028234663852886e+38, 0.5, -1.0]}
  body:
    - y = acosh(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 1]
  eager: 89.41598510742188
  compiled: .inf
  float64: 89.4159862326283
  wrong: 1 of 4
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: acosh'
triggers:
  - {ops: [acosh], traits: [extreme]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
