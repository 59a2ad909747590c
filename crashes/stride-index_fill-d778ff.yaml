format: 1
title: index_fill returns strides [8, 4, 4, 2, 1] where eager returns [8, 4, 8, 1, 2]
kind: stride
severity: bug
signature: inductor/decomposition/stride/index_fill
replay: python -m fuzz replay crashes/stride-index_fill-d778ff.yaml
program:
  inputs:
    a: {dtype: int64, shape: [1], values: [0]}
    base: {dtype: float32, shape: [2, 1, 2, 2, 4], values: [-3.0, 4.0, -7.0, 10.0, 3.0, -8.0, -16.0, 8.0,
        11.0, 0.0, 15.0, 14.0, -13.0, 7.0, 9.0, -5.0, 12.0, -2.0, -11.0, -12.0, 13.0, 5.0, -10.0, -1.0,
        -4.0, -14.0, -9.0, -6.0, -15.0, 2.0, 6.0, 1.0]}
  setup:
    - view = base[..., ::2]
    - x = permute(view, [0, 2, 1, 4, 3])
  body:
    - y = index_fill(x, -5, a, 1)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [8, 4, 8, 1, 2]
  compiled: [8, 4, 4, 2, 1]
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
upstream: null
