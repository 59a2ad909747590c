format: 1
title: im2col returns strides [4, 8, 1] where eager returns [8, 4, 1]
kind: stride
severity: bug
signature: inductor/decomposition/stride/im2col
replay: python -m fuzz replay crashes/stride-im2col-80f549.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
        -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
  setup:
    - x = permute(base, [1, 0, 2, 3])
  body:
    - y = im2col(x, [1, 1])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [8, 4, 1]
  compiled: [4, 8, 1]
first_wrong_stage: aot_eager_decomp_partition
triggers:
  - {ops: [im2col], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
