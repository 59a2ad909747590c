format: 1
title: logaddexp2 returns strides [2, 1, 1, 1, 2] where eager returns [18, 18, 9, 1, 1]
kind: stride
severity: bug
signature: inductor/decomposition/stride/logaddexp2
replay: python -m fuzz replay crashes/stride-logaddexp2-09926d.yaml
program:
  inputs:
    base: {dtype: float32, shape: [9, 1, 1, 1, 1], values: [1.0, 3.0, 0.0, -1.0, 4.0, -3.0, -4.0, 2.0,
        -2.0]}
    a: {dtype: float32, shape: [1, 1, 2, 1, 9], values: [4.0, 0.0, -1.0, -9.0, 7.0, -6.0, 2.0, 5.0, -4.0,
        -5.0, -3.0, 6.0, 3.0, -7.0, -2.0, 1.0, -8.0, 8.0]}
  setup:
    - x = transpose(base, 4, 0)
  body:
    - y = logaddexp2(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [18, 18, 9, 1, 1]
  compiled: [2, 1, 1, 1, 2]
first_wrong_stage: aot_eager_decomp_partition
blame: 'decomposition: <OpOverload(op=''aten.logaddexp2'', overload=''default'')>'
triggers:
  - {ops: [logaddexp2], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
