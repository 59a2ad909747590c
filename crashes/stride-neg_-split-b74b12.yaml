format: 1
title: neg_, split returns strides [15, 3, 1] where eager returns [3, 3, 1]
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/split/aliased,fused
replay: python -m fuzz replay crashes/stride-neg_-split-b74b12.yaml
program:
  inputs:
    base: {dtype: float32, shape: [4, 5, 3], values: {recipe: small-integers, seed: 913}}
  setup:
    - x = base[:, 2::3]
    - view = view(base, [-1])
    - view2 = view[41:53]
    - a = view(view2, [4, 1, 3])
  body:
    - neg_(x)
    - y, = split(a, 1, dim=1)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [3, 3, 1]
  compiled: [15, 3, 1]
first_wrong_stage: aot_eager
triggers:
  - {ops: [split], traits: [aliased, fused, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
