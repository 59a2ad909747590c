format: 1
title: full, mul returns y2, which shares storage with x (interpreted)
kind: alias
severity: bug
signature: triton-interpreter/lowering/alias/mul/fused
replay: python -m fuzz replay crashes/alias-full-mul-d2acd7.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y1 = full([1], 1.0)
    - y2 = mul(x, y1)
  outputs: [y2]
compile: {backend: triton-interpreter, device: cpu}
divergence:
  where: y2
  with: x
  eager: false
  compiled: true
first_wrong_stage: triton-interpreter
triggers:
  - {ops: [mul], traits: [fused]}
  - {ops: [add, full], traits: [fused]}
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
