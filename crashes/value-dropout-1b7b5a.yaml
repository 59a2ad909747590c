format: 1
title: dropout returns 0 where eager has nan (interpreted)
kind: value
severity: bug
signature: triton-interpreter/decomposition/value/dropout/extreme
replay: python -m fuzz replay crashes/value-dropout-1b7b5a.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [.nan]}
  body:
    - y = dropout(x, p=1.0)
  outputs: [y]
compile: {backend: triton-interpreter, device: cpu}
divergence:
  where: y
  element: [0]
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: aot_eager_decomp_partition
triggers:
  - {ops: [dropout], traits: [extreme]}
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
