format: 1
title: index_fill_, getitem returns -2 where eager has 5
kind: value
severity: bug
signature: inductor/cpp/value/getitem+index_fill_/fused,strided
replay: python -m fuzz replay crashes/value-index_fill_-getitem-fdb12f.yaml
program:
  inputs:
    base: {dtype: float32, shape: [4], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: int64, shape: [2], values: [-1, 0]}
  setup:
    - x = base[..., ::2]
  body:
    - index_fill_(x, 0, a, 5)
    - y = x[...]
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [1]
  eager: 5.0
  compiled: -2.0
  float64: 5.0
  wrong: 2 of 2
  dynamo_same: false
first_wrong_stage: inductor
blame: 'post_grad_passes: reinplace_inplaceable_ops'
triggers:
  - {ops: [getitem, index_fill_], traits: [fused, strided]}
  - {ops: [index_fill_, reshape], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
