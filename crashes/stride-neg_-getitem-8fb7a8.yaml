format: 1
title: neg_, getitem returns offset 0 where eager returns 2
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/getitem/aliased,fused
replay: python -m fuzz replay crashes/stride-neg_-getitem-8fb7a8.yaml
program:
  inputs:
    base: {dtype: float32, shape: [3, 2], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
  setup:
    - x = base[...]
    - a = base[1:]
  body:
    - neg_(x)
    - y = a[0, 0]
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: 2
  compiled: 0
first_wrong_stage: aot_eager
triggers:
  - {ops: [getitem], traits: [aliased, fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
