format: 1
title: neg_, select_scatter returns strides [1] where eager returns [2]
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/select_scatter/fused,strided
replay: python -m fuzz replay crashes/stride-neg_-select_scatter-ddad75.yaml
program:
  inputs:
    a: {dtype: float32, shape: [], values: [1.0]}
    base: {dtype: float32, shape: [4], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = base[..., ::2]
  body:
    - neg_(x)
    - y = select_scatter(x, a, 0, 0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2]
  compiled: [1]
first_wrong_stage: aot_eager
triggers:
  - {ops: [select_scatter], traits: [fused, strided]}
  - {ops: [reshape, scatter_add_, select_scatter], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
