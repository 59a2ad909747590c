format: 1
title: neg_, getitem returns strides [2, 1] where eager returns [1, 2]
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/getitem/aliased,fused
replay: python -m fuzz replay crashes/stride-neg_-getitem-8fb7a8.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - a = transpose(base, -2, -1)
    - x = unfold(a, 0, 1, 5)
  body:
    - neg_(x)
    - y = a[...]
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: aot_eager
triggers:
  - {ops: [chunk, mul_], traits: [aliased, fused]}
  - {ops: [chunk], traits: [aliased, fused]}
  - {ops: [getitem], traits: [aliased, fused]}
  - {ops: [getitem], traits: [aliased, fused, strided]}
  - {ops: [select, setitem], traits: [aliased, fused, strided]}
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
