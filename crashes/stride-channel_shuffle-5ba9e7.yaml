format: 1
title: channel_shuffle returns strides [12, 2, 1, 1] where eager returns [12, 1, 6, 6]
kind: stride
severity: bug
signature: inductor/decomposition/stride/channel_shuffle
replay: python -m fuzz replay crashes/stride-channel_shuffle-5ba9e7.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 1, 6], values: [2.0, -10.0, -1.0, -6.0, 7.0, -8.0, -11.0, -5.0,
        -2.0, -9.0, -4.0, 1.0, 10.0, 8.0, 0.0, -12.0, -7.0, 5.0, -13.0, 9.0, 6.0, -3.0, 3.0, 4.0]}
  setup:
    - x = permute(base, [0, 3, 1, 2])
  body:
    - y = channel_shuffle(x, 6)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [12, 1, 6, 6]
  compiled: [12, 2, 1, 1]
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
