format: 1
title: A one-row int8 batched product returns its int64 accumulator. Reported as pytorch/pytorch#191308.
replay: python -m fuzz replay seeds/bugs/int8-bmm-dtype.yaml
program:
  inputs:
    base: {dtype: int8, shape: [6], values: [1, 2, 3, 4, 5, 6]}
    base1: {dtype: int8, shape: [12], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
  setup:
    - a = as_strided(base, [2, 1, 3], [3, 3, 1], 0)
    - b = as_strided(base1, [2, 3, 2], [6, 2, 1], 0)
  body:
    - y1 = matmul(a, b)
  outputs: [y1]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
