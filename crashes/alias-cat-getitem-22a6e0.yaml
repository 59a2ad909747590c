format: 1
title: full, cat, getitem returns y2, which shares storage with y3
kind: alias
severity: bug
signature: inductor/lowering/alias/cat+getitem/fused
replay: python -m fuzz replay crashes/alias-cat-getitem-22a6e0.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1], values: [0.0]}
  body:
    - y1 = full([1, 1], True, dtype=float32)
    - y2 = cat([x, y1])
    - y3 = y1[0]
  outputs: [y3, y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  with: y3
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: 'lowerings: cat'
triggers:
  - {ops: [cat, getitem], traits: [fused]}
  - {ops: [cat, select, signbit], traits: [fused, integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
