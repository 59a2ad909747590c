format: 1
title: logaddexp2 returns 0 where eager has 0.5849625
kind: value
severity: bug
signature: inductor/aot-autograd/value/logaddexp2/float64
replay: python -m fuzz replay crashes/value-logaddexp2-39aa25.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [-1.0]}
    a: {dtype: float64, shape: [], values: [0.0]}
  body:
    - logaddexp2(x, a, out=a)
  outputs: [a]
compile: {backend: inductor, device: cpu}
divergence:
  where: a
  element: []
  eager: 0.5849625007211562
  compiled: 0.0
  float64: 0.5849625007211562
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: aot_eager
triggers:
  - {ops: [logaddexp2], traits: [float64]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
