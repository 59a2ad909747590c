format: 1
title: neg_, getitem, copy_ returns y, which shares storage with x
kind: alias
severity: bug
signature: inductor/lowering/alias/getitem:tensor/aliased,fused,strided
replay: python -m fuzz replay crashes/alias-getitem-copy-796857.yaml
program:
  inputs:
    base: {dtype: float32, shape: [7, 6, 4, 13], values: {recipe: small-integers, seed: 966}}
    b: {dtype: int64, shape: [2, 2], values: [-2, -2, 0, -1]}
    a: {dtype: float32, shape: [7, 4, 6, 6, 2], values: {recipe: small-integers, seed: 2}}
    c: {dtype: int64, shape: [2, 2], values: [-2, -2, 0, 1]}
  setup:
    - view = transpose(base, 1, 2)
    - x = view[:, :, :, 1::2]
    - view2 = view(base, [-1])
    - view3 = view2[515:1187]
    - d = view(view3, [7, 4, 6, 2, 2])
  body:
    - neg_(x)
    - y = a[:, :, :, b, c]
    - copy_(y, d)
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
  - {ops: ['getitem:tensor'], traits: [aliased, fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
