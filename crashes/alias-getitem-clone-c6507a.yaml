format: 1
title: clone, getitem, clone returns y3, which shares storage with x
kind: alias
severity: bug
signature: inductor/lowering/alias/getitem/fused
replay: python -m fuzz replay crashes/alias-getitem-clone-c6507a.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
  body:
    - y1 = clone(x)
    - y2 = y1[1:]
    - y3 = clone(y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
triggers:
  - {ops: [getitem], traits: [fused]}
  - {ops: [cat, getitem], traits: [fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
