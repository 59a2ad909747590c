format: 3
title: neg_ of a 0-d float64 tensor returns -1, not 1
kind: value
severity: bug
signature: inductor/aot-autograd/value/neg_/float64
replay: python -m fuzz replay crashes/value-neg-44fca5.yaml
program:
  inputs:
    x: {dtype: float64, shape: [], values: [-1.0]}
  body:
    - neg_(x)
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: []
  eager: 1.0
  compiled: -1.0
  float64: 1.0
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager
diagnoses:
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: result
    needs: [0-d, float64, op neg_]
    may_need: [op neg, particular sizes]
triggers:
  - {ops: [neg], traits: [float64]}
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
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
