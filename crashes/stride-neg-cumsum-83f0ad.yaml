format: 1
title: neg, cumsum_ returns strides [2, 1] where eager returns [1, 2]
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/cumsum_+neg/fused,strided
replay: python -m fuzz replay crashes/stride-neg-cumsum-83f0ad.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = neg(x)
    - cumsum_(y, 0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: aot_eager
triggers:
  - {ops: [bitwise_and, index_add_], traits: [fused, integer, strided]}
  - {ops: [bitwise_left_shift, scatter_], traits: [fused, integer, strided]}
  - {ops: [cumsum_, neg], traits: [fused, strided]}
  - {ops: [index_add_, maximum], traits: [fused, strided]}
  - {ops: [isreal, triu_], traits: [fused, integer, strided]}
  - {ops: [to, tril_], traits: [fused, integer, strided]}
  - {ops: [zeros_like], traits: [fused, strided]}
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
