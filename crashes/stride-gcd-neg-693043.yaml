format: 1
title: gcd, neg returns strides [1, 2] where eager returns [2, 1]
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/gcd/fused,integer,strided
replay: python -m fuzz replay crashes/stride-gcd-neg-693043.yaml
program:
  inputs:
    base: {dtype: int64, shape: [2, 2], values: [0, -1, -2, -3]}
    a: {dtype: int64, shape: [2, 2], values: [-2, 1, 0, -1]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - gcd(x, a, out=a)
    - y = neg(a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
first_wrong_stage: aot_eager
triggers:
  - {ops: [gcd], traits: [fused, integer, strided]}
  - {ops: [gcd, isnan], traits: [fused, integer, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
