format: 1
title: expand, neg_ returns -inf where eager has -3.402823e+38 (interpreted)
kind: value
severity: bug
signature: triton-interpreter/aot-autograd/value/expand/extreme,fused
replay: python -m fuzz replay crashes/value-expand-neg-9376e5.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [3.4028234663852886e+38]}
  body:
    - y = expand(x, [1, 1, 1, 1, 1])
    - neg_(y)
  outputs: [y]
compile: {backend: triton-interpreter, device: cpu}
divergence:
  where: y
  element: [0, 0, 0, 0, 0]
  eager: -3.4028234663852886e+38
  compiled: -.inf
  float64: -3.4028234663852886e+38
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: aot_eager
triggers:
  - {ops: [expand], traits: [extreme, fused]}
  - {ops: [expand, logical_not_], traits: [extreme, fused]}
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
