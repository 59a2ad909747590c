format: 1
title: addcdiv returns y, which shares storage with x
kind: alias
severity: bug
signature: inductor/lowering/alias/addcdiv
replay: python -m fuzz replay crashes/alias-addcdiv-2f166e.yaml
program:
  inputs:
    a: {dtype: float32, shape: [1], values: [-1.0]}
    x: {dtype: float32, shape: [1], values: [0.0]}
    b: {dtype: float32, shape: [1], values: [1.0]}
  body:
    - y = addcdiv(x, a, b, value=0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
triggers:
  - {ops: [addcdiv], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
