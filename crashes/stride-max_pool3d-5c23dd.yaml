format: 1
title: max_pool3d returns strides [4, 4, 2, 1] where eager returns [1, 8, 4, 2]
kind: stride
severity: bug
signature: inductor/lowering/stride/max_pool
replay: python -m fuzz replay crashes/stride-max_pool3d-5c23dd.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
        -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
  setup:
    - x = permute(base, [3, 0, 1, 2])
  body:
    - y = max_pool3d(x, [4, 2, 1], padding=[2, 1, 0])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 8, 4, 2]
  compiled: [4, 4, 2, 1]
first_wrong_stage: inductor
blame: 'lowerings: _low_memory_max_pool_with_offsets'
triggers:
  - {ops: [max_pool], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
