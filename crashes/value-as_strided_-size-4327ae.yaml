format: 3
title: neg then as_strided_ returns 2, not 4
kind: value
severity: bug
signature: inductor/dynamo/value/as_strided_/fused
replay: python -m fuzz replay crashes/value-as_strided_-size-4327ae.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  body:
    - y1 = neg(x)
    - as_strided_(y1, [1, 4], [2, 1])
    - y2 = size(y1, -1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: []
  eager: 4
  compiled: 2
  float64: 4
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: eager
diagnoses:
  - release: 2.13.0+cpu
    stage: dynamo
    harm: result
    needs: [op as_strided]
    may_need: [op neg, size=, stride=]
triggers:
  - {ops: [as_strided], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
