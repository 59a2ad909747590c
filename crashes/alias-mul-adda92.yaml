format: 1
title: mul returns y, which shares storage with x
kind: alias
severity: bug
signature: inductor/lowering/alias/mul
replay: python -m fuzz replay crashes/alias-mul-adda92.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y = mul(x, 1.0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: 'joint_graph_passes: constant_fold_uniform_value'
triggers:
  - {ops: [mul], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
