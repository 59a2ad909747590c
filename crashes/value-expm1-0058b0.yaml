format: 1
title: expm1 returns 0.0001000166 where eager has 0.000100005
kind: value
severity: bug
signature: inductor/cpp/value/expm1
replay: python -m fuzz replay crashes/value-expm1-0058b0.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], values: [1.5, 9.999999747378752e-05]}
  body:
    - y = expm1(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [1]
  eager: 0.00010000499605666846
  compiled: 0.00010001659393310547
  float64: 0.00010000499764020572
  wrong: 1 of 2
  dynamo_same: true
first_wrong_stage: inductor
blame: 'lowerings: expm1'
triggers:
  - {ops: [expm1], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
