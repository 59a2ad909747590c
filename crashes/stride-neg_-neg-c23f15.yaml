format: 1
title: unfold, neg_, neg returns strides [2, 1, 1] where eager returns [1, 2, 1]
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/unfold/fused,strided
replay: python -m fuzz replay crashes/stride-neg_-neg-c23f15.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y1 = unfold(x, 0, 1, 1)
    - neg_(y1)
    - y2 = neg(y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [1, 2, 1]
  compiled: [2, 1, 1]
first_wrong_stage: aot_eager
triggers:
  - {ops: [unfold], traits: [fused, strided]}
  - {ops: [mul, mul_, unfold], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
