format: 1
title: block_diag returns strides [1, 2] where eager returns [2, 1]
kind: stride
severity: bug
signature: inductor/decomposition/stride/block_diag
replay: python -m fuzz replay crashes/stride-block_diag-8e891d.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = block_diag(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
first_wrong_stage: aot_eager_decomp_partition
triggers:
  - {ops: [block_diag], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
