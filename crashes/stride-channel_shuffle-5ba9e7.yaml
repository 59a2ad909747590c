format: 1
title: channel_shuffle returns strides [6, 2, 2, 1] where eager returns [6, 1, 6, 3]
kind: stride
severity: bug
signature: inductor/decomposition/stride/channel_shuffle
replay: python -m fuzz replay crashes/stride-channel_shuffle-5ba9e7.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 1, 2, 3], values: [-4.0, 0.0, -2.0, -5.0, 1.0, 4.0, -3.0, 2.0, -6.0,
        -1.0, -7.0, 3.0]}
  setup:
    - x = permute(base, [0, 3, 1, 2])
  body:
    - y = channel_shuffle(x, 3)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [6, 1, 6, 3]
  compiled: [6, 2, 2, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: 'decomposition: <OpOverload(op=''aten.channel_shuffle'', overload=''default'')>'
triggers:
  - {ops: [channel_shuffle], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
