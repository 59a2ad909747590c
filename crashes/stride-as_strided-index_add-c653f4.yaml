format: 1
title: neg, as_strided, index_add returns strides [5] where eager returns [1]
kind: stride
severity: bug
signature: inductor/lowering/stride/as_strided+index_add/fused,strided
replay: python -m fuzz replay crashes/stride-as_strided-index_add-c653f4.yaml
program:
  inputs:
    a: {dtype: int64, shape: [8], values: [4, 4, 4, 4, 4, 4, 4, 4]}
    b: {dtype: float32, shape: [8], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
    x: {dtype: float32, shape: [3, 8], values: [10.0, 9.0, -9.0, -8.0, 0.0, 8.0, -4.0, 12.0, 2.0, 1.0,
        7.0, 11.0, 6.0, -1.0, -3.0, -2.0, -5.0, 3.0, -6.0, -7.0, -10.0, 5.0, -11.0, 4.0]}
  body:
    - y1 = neg(x)
    - y2 = as_strided(y1, [5], [5], 3)
    - y3 = index_add(y2, 0, a, b)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  eager: [1]
  compiled: [5]
first_wrong_stage: inductor
triggers:
  - {ops: [as_strided, index_add], traits: [fused, strided]}
  - {ops: [as_strided, index_add, sinc], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
