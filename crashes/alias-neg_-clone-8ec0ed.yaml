format: 1
title: add, neg_, clone returns y2, which shares storage with a
kind: alias
severity: bug
signature: inductor/lowering/alias/add+clone+neg_/aliased,fused
replay: python -m fuzz replay crashes/alias-neg_-clone-8ec0ed.yaml
program:
  inputs:
    a: {dtype: float32, shape: [32, 15, 4], values: {recipe: small-integers, seed: 343}}
    x: {dtype: float32, shape: [1, 15, 4], values: {recipe: small-integers, seed: 1}}
  setup:
    - view = view(a, [-1])
    - view2 = view[768:1848]
    - b = view(view2, [18, 15, 4])
  body:
    - y1 = add(x, a)
    - neg_(b)
    - y2 = clone(b)
  outputs: [y1, y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  with: a
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: 'post_grad_passes: reinplace_inplaceable_ops'
triggers:
  - {ops: [add, clone, neg_], traits: [aliased, fused]}
  - {ops: [clamp_, where], traits: [aliased, fused]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
