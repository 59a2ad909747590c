format: 1
title: binary_cross_entropy returns strides [1, 2] where eager returns [2, 1]
kind: stride
severity: bug
signature: inductor/decomposition/stride/binary_cross_entropy
replay: python -m fuzz replay crashes/stride-binary_cross_entropy-bc98db.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.3775406777858734, 0.3775406777858734, 0.3775406777858734,
        0.3775406777858734]}
    base: {dtype: float32, shape: [2, 2], values: [0.859375, 0.28125, 0.234375, 0.5]}
  setup:
    - a = permute(base, [1, 0])
  body:
    - y = binary_cross_entropy(x, a, reduction='none')
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
first_wrong_stage: aot_eager_decomp_partition
blame: 'decomposition: <OpOverload(op=''aten.binary_cross_entropy'', overload=''default'')>'
triggers:
  - {ops: [binary_cross_entropy], traits: [strided]}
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
upstream: null
