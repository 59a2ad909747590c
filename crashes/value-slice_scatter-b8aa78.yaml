format: 1
title: slice_scatter returns -136 where eager has 127 (interpreted)
kind: value
severity: bug
signature: triton-interpreter/triton/value/slice_scatter/strided
replay: python -m fuzz replay crashes/value-slice_scatter-b8aa78.yaml
program:
  inputs:
    base: {dtype: float32, shape: [8, 35], values: {recipe: small-integers, seed: 399}}
    a: {dtype: float32, shape: [8, 11, 3], values: {recipe: small-integers, seed: 1}}
  setup:
    - x = unfold(base, 1, 3, 1)
  body:
    - y = slice_scatter(x, a, dim=1, step=3)
  outputs: [y]
compile: {backend: triton-interpreter, device: cpu}
divergence:
  where: y
  element: [0, 27, 2]
  eager: 127.0
  compiled: -136.0
  float64: 127.0
  wrong: 176 of 792
  dynamo_same: false
first_wrong_stage: triton-interpreter
triggers:
  - {ops: [slice_scatter], traits: [strided]}
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
