format: 1
title: A scatter result lives in the input's buffer and is wiped by a later fill. Reported as pytorch/pytorch#198094.
replay: python -m fuzz replay seeds/bugs/scatter-then-fill.yaml
program:
  inputs:
    base: {dtype: float32, shape: [12], values: [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0,
        12.0]}
    row: {dtype: float32, shape: [4], values: [1.5409960746765137, -0.293428897857666, -2.1787893772125244,
        0.5684312582015991]}
  setup:
    - x = as_strided(base, [3, 4], [4, 1], 0)
  body:
    - y1 = select_scatter(x, row, 0, 1)
    - fill_(x, -5)
  outputs: [y1]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
