format: 1
title: neg, neg_, clone returns y2, which shares storage with x
kind: alias
severity: bug
signature: inductor/lowering/alias/clone+neg+neg_/aliased,fused
replay: python -m fuzz replay crashes/alias-neg_-clone-f4f093.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 10], values: [10.0, 4.0, 3.0, -8.0, -9.0, -2.0, 6.0, -1.0, 5.0,
        -4.0, 1.0, -6.0, 0.0, -7.0, 9.0, 8.0, 7.0, -5.0, -3.0, 2.0]}
  setup:
    - x = select(base, 0, 1)
    - view = view(base, [-1])
    - view2 = view[6:16]
    - a = view(view2, [1, 10])
  body:
    - y1 = neg(x)
    - neg_(a)
    - y2 = clone(a)
  outputs: [y2, y1]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
triggers:
  - {ops: [clone, neg, neg_], traits: [aliased, fused]}
  - {ops: [softplus], traits: [aliased, fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
