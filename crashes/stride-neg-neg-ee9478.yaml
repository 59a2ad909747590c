format: 1
title: neg, neg returns strides [1, 2] where eager returns [2, 1]
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/neg/fused,strided
replay: python -m fuzz replay crashes/stride-neg-neg-ee9478.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, 1.0, -2.0]}
    a: {dtype: float32, shape: [2, 2], values: [2.0, -1.0, 0.0, 1.0]}
  setup:
    - x = transpose(base, -2, -1)
  body:
    - neg(x, out=a)
    - y = neg(a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
first_wrong_stage: aot_eager
triggers:
  - {ops: [cos], traits: [fused, strided]}
  - {ops: [gcd], traits: [fused, integer, strided]}
  - {ops: [logical_and, mul], traits: [fused, strided]}
  - {ops: [neg], traits: [fused, strided]}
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
