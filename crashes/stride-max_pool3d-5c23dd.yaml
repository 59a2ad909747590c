format: 1
title: max_pool3d returns strides [3, 3, 1, 1] where eager returns [1, 6, 2, 2]
kind: stride
severity: bug
signature: inductor/lowering/stride/max_pool
replay: python -m fuzz replay crashes/stride-max_pool3d-5c23dd.yaml
program:
  inputs:
    base: {dtype: float32, shape: [6, 1, 1, 2], values: [-4.0, 0.0, -2.0, -5.0, 1.0, 4.0, -3.0, 2.0, -6.0,
        -1.0, -7.0, 3.0]}
  setup:
    - x = permute(base, [3, 1, 0, 2])
  body:
    - y1, y2 = max_pool3d(x, [1, 2, 1], return_indices=True)
  outputs: [y1]
compile: {backend: inductor, device: cpu}
divergence:
  where: y1
  eager: [1, 6, 2, 2]
  compiled: [3, 3, 1, 1]
first_wrong_stage: inductor
blame: 'lowerings: _low_memory_max_pool_with_offsets'
triggers:
  - {ops: [max_pool], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
