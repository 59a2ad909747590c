format: 1
title: full, mul returns y2, which shares storage with x
kind: alias
severity: bug
signature: inductor/lowering/alias/mul/fused
replay: python -m fuzz replay crashes/alias-full-mul-c4ae71.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1], values: [-1.0]}
  body:
    - y1 = full([1, 1], 1.0)
    - y2 = mul(y1, x)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: 'joint_graph_passes: constant_fold_uniform_value'
triggers:
  - {ops: [add, full], traits: [fused]}
  - {ops: [div], traits: [fused]}
  - {ops: [mul, ones], traits: [fused]}
  - {ops: [mul], traits: [fused]}
  - {ops: [sub, zeros], traits: [fused]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
