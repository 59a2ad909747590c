format: 1
title: index_copy, tensor_split, neg_ returns offset 0 where eager returns 5
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/index_copy+tensor_split/aliased,fused
replay: python -m fuzz replay crashes/stride-tensor_split-neg-d3a5ab.yaml
program:
  inputs:
    base: {dtype: float32, shape: [17], values: [3.0, -8.0, -4.0, -1.0, -3.0, -6.0, 7.0, 5.0, -7.0, -2.0,
        6.0, 2.0, 1.0, 0.0, -9.0, -5.0, 4.0]}
    x: {dtype: float32, shape: [1], values: [0.0]}
    a: {dtype: int64, shape: [5], values: [0, 0, 0, 0, 0]}
  setup:
    - b = base[2::3]
    - view = view(base, [-1])
    - view2 = view[5:6]
    - c = view(view2, [1])
  body:
    - y1 = index_copy(x, -1, a, b)
    - y2, y3 = tensor_split(c, 2)
    - neg_(y3)
  outputs: [y2, y1]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: 5
  compiled: 0
first_wrong_stage: aot_eager
triggers:
  - {ops: [index_copy, tensor_split], traits: [aliased, empty, fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
