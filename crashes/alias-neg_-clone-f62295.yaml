format: 1
title: neg_, clone returns y, which shares storage with x
kind: alias
severity: bug
signature: inductor/lowering/alias/clone+neg_/aliased,fused
replay: python -m fuzz replay crashes/alias-neg_-clone-f62295.yaml
program:
  inputs:
    base: {dtype: float32, shape: [3, 2], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
  setup:
    - x = base[...]
    - a = base[1:]
  body:
    - neg_(x)
    - y = clone(a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: 'post_grad_passes: reinplace_inplaceable_ops'
triggers:
  - {ops: [clone, neg_], traits: [aliased, fused]}
  - {ops: [repeat_interleave, setitem], traits: [aliased, fused]}
  - {ops: [tan_], traits: [aliased, fused]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
