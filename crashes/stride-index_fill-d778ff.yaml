format: 1
title: index_fill returns strides [2, 1] where eager returns [1, 2]
kind: stride
severity: bug
signature: inductor/decomposition/stride/index_fill
replay: python -m fuzz replay crashes/stride-index_fill-d778ff.yaml
program:
  inputs:
    a: {dtype: int64, shape: [1], values: [0]}
    base: {dtype: float32, shape: [2, 4], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
  setup:
    - view = base[..., ::2]
    - x = permute(view, [1, 0])
  body:
    - y = index_fill(x, -2, a, 100)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: 'decomposition: <OpOverload(op=''aten.index_fill'', overload=''int_Scalar'')>'
triggers:
  - {ops: [index_fill], traits: [strided]}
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
