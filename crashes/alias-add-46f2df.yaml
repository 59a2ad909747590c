format: 1
title: add returns y, which shares storage with x (interpreted)
kind: alias
severity: bug
signature: triton-interpreter/lowering/alias/add
replay: python -m fuzz replay crashes/alias-add-46f2df.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y = add(x, 0)
  outputs: [y]
compile: {backend: triton-interpreter, device: cpu}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: triton-interpreter
triggers:
  - {ops: [add], traits: []}
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
upstream: null
