format: 1
title: full, neg returns strides [8, 4, 1, 2] where eager returns [8, 4, 2, 1]
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/full+neg/fused,strided
replay: python -m fuzz replay crashes/stride-full-neg-3e48ad.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
        -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
  setup:
    - x = permute(base, [0, 1, 3, 2])
  body:
    - y = full([2, 2, 2, 2], 0.0)
    - neg(x, out=y)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [8, 4, 2, 1]
  compiled: [8, 4, 1, 2]
first_wrong_stage: aot_eager
triggers:
  - {ops: [full, neg], traits: [fused, strided]}
  - {ops: [eq, ones], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
