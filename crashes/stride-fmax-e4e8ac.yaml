format: 1
title: fmax returns strides [2, 1] where eager returns [1, 2] (interpreted)
kind: stride
severity: bug
signature: triton-interpreter/decomposition/stride/fmax
replay: python -m fuzz replay crashes/stride-fmax-e4e8ac.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = fmax(x, a)
  outputs: [y]
compile: {backend: triton-interpreter, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: aot_eager_decomp_partition
triggers:
  - {ops: [fmax], traits: [strided]}
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
