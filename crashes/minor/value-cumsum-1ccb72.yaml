format: 1
title: cumsum returns -0 where eager has 0 (interpreted)
kind: value
severity: minor
reason: sign of zero
signature: triton-interpreter/value/sign of zero
replay: python -m fuzz replay crashes/minor/value-cumsum-1ccb72.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-0.0]}
  body:
    - y = cumsum(x, dim=0)
  outputs: [y]
compile: {backend: triton-interpreter, device: cpu}
divergence:
  where: y
  element: [0]
  eager: 0.0
  compiled: -0.0
  float64: 0.0
  wrong: 1 of 1
  dynamo_same: true
first_wrong_stage: triton-interpreter
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
