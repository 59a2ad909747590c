format: 1
title: max_unpool2d returns strides [4, 2, 1, 1] where eager returns [4, 1, 2, 2]
kind: stride
severity: bug
signature: inductor/decomposition/stride/max_unpool
replay: python -m fuzz replay crashes/stride-max_unpool2d-55b370.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 1, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
    a: {dtype: int64, shape: [2, 2, 2, 1], values: [0, 1, 0, 1, 0, 1, 0, 1]}
  setup:
    - x = permute(base, [0, 3, 1, 2])
  body:
    - y = max_unpool2d(x, a, [1, 1])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [4, 1, 2, 2]
  compiled: [4, 2, 1, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: 'decomposition: <OpOverload(op=''aten.max_unpool2d'', overload=''default'')>'
triggers:
  - {ops: [max_unpool], traits: [integer, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
