format: 1
title: channel_shuffle returns y, which shares storage with x
kind: alias
severity: bug
signature: inductor/decomposition/alias/channel_shuffle
replay: python -m fuzz replay crashes/alias-channel_shuffle-f19cfe.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 1], values: [-1.0]}
  body:
    - y = channel_shuffle(x, 1)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: aot_eager_decomp_partition
triggers:
  - {ops: [channel_shuffle], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
