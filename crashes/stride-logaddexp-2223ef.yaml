format: 1
title: logaddexp returns strides [1, 2, 4] where eager returns [4, 2, 1]
kind: stride
severity: bug
signature: inductor/decomposition/stride/logaddexp
replay: python -m fuzz replay crashes/stride-logaddexp-2223ef.yaml
program:
  inputs:
    base: {dtype: float32, shape: [1, 2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2, 2, 2], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
  setup:
    - x = permute(base, [2, 0, 1])
  body:
    - y = logaddexp(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [4, 2, 1]
  compiled: [1, 2, 4]
first_wrong_stage: aot_eager_decomp_partition
triggers:
  - {ops: [logaddexp], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
