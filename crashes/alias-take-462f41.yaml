format: 1
title: take returns y, which shares storage with x
kind: alias
severity: bug
signature: inductor/decomposition/alias/take
replay: python -m fuzz replay crashes/alias-take-462f41.yaml
program:
  inputs:
    a: {dtype: int64, shape: [], values: [0]}
    x: {dtype: float32, shape: [], values: [0.0]}
  body:
    - y = take(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: aot_eager_decomp_partition
triggers:
  - {ops: [take], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
