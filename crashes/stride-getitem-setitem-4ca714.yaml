format: 1
title: neg_, getitem, setitem returns strides [225, 15, 1] where eager returns [225, 1, 15]
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/getitem+setitem/aliased,fused
replay: python -m fuzz replay crashes/stride-getitem-setitem-4ca714.yaml
program:
  inputs:
    base: {dtype: float32, shape: [5, 15, 15], values: {recipe: small-integers, seed: 490}}
    a: {dtype: float32, shape: [5, 15, 1], values: {recipe: small-integers, seed: 1}}
  setup:
    - x = transpose(base, 1, 2)
    - view = view(base, [-1])
    - view2 = view[1081:1111]
    - b = view(view2, [2, 15, 1])
  body:
    - neg_(x)
    - y = x[...]
    - a[:-1:2] = b
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [225, 1, 15]
  compiled: [225, 15, 1]
first_wrong_stage: aot_eager
triggers:
  - {ops: [getitem, setitem], traits: [aliased, fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
