format: 2
title: pixel_unshuffle of an empty tensor returns shape [3, 27, 0, 1], not [3, 3, 0, 3]
kind: shape
severity: minor
reason: eager's own answer is not settled
signature: inductor/shape/eager's own answer is not settled/copy
replay: python -m fuzz replay crashes/minor/shape-pixel_unshuffle-5e3c11.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3, 0, 3], values: []}
  body:
    - y = pixel_unshuffle(x, 3)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [3, 3, 0, 3]
  compiled: [3, 27, 0, 1]
first_wrong_stage: aot_eager_decomp_partition
triggers:
  - {ops: [pixel_unshuffle], traits: [empty]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
also_named:
  - inductor/decomposition/shape/pixel_unshuffle
upstream: null
