format: 1
title: maximum, getitem returns strides [4, 1, 2, 2] where eager returns [6, 1, 4, 2]
kind: stride
severity: minor
reason: gaps in a view of an intermediate
signature: inductor/stride/gaps in a view of an intermediate
replay: python -m fuzz replay crashes/minor/stride-maximum-getitem-dc8c75.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2, 1, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
        -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
    a: {dtype: float32, shape: [2, 2, 2, 1, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
        -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
  setup:
    - x = permute(base, [2, 4, 1, 3, 0])
  body:
    - y1 = maximum(x, a)
    - y2 = y1[-4:-1:3, :, :, :, 1]
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [6, 1, 4, 2]
  compiled: [4, 1, 2, 2]
first_wrong_stage: inductor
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
