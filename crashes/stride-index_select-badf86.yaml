format: 1
title: index_select returns strides [192, 1, 32, 2] where eager returns [192, 96, 16, 1]
kind: stride
severity: bug
signature: inductor/decomposition/stride/index_select
replay: python -m fuzz replay crashes/stride-index_select-badf86.yaml
program:
  inputs:
    base: {dtype: float32, shape: [16, 1, 21, 16], values: {recipe: small-integers, seed: 891}}
    a: {dtype: int64, shape: [2], values: [0, 0]}
  setup:
    - view = base[:, :, 3::3]
    - x = contiguous(view, memory_format=channels_last)
  body:
    - y = index_select(x, 1, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [192, 96, 16, 1]
  compiled: [192, 1, 32, 2]
first_wrong_stage: aot_eager_decomp_partition
blame: 'decomposition: <OpOverload(op=''aten.index_select'', overload=''default'')>'
triggers:
  - {ops: [index_select], traits: [strided]}
  - {ops: [index_select], traits: []}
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
