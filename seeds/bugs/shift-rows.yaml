format: 1
title: A protective clone is removed, so an overlapping shift reads rows it has already written. Reported as pytorch/pytorch#197829.
replay: python -m fuzz replay seeds/bugs/shift-rows.yaml
program:
  inputs:
    base: {dtype: float32, shape: [15], values: [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0,
        12.0, 13.0, 14.0, 15.0]}
  setup:
    - x = as_strided(base, [5, 3], [3, 1], 0)
  body:
    - y1 = x[1:]
    - y2 = x[:-1]
    - y3 = clone(y2)
    - copy_(y1, y3)
  outputs: [x]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
