format: 1
title: index_select returns strides [8, 1, 4, 2] where eager returns [8, 4, 2, 1]
kind: stride
severity: bug
signature: inductor/decomposition/stride/index_select
replay: python -m fuzz replay crashes/stride-index_select-badf86.yaml
program:
  inputs:
    a: {dtype: int64, shape: [2], values: [0, 0]}
    base: {dtype: float32, shape: [1, 2, 2, 2], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
  setup:
    - x = permute(base, [0, 3, 1, 2])
  body:
    - y = index_select(x, 3, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [8, 4, 2, 1]
  compiled: [8, 1, 4, 2]
first_wrong_stage: aot_eager_decomp_partition
triggers:
  - {ops: [index_select], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
