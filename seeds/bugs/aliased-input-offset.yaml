format: 1
title: With overlapping inputs, one of them mutated, a view of the other loses its offset. Described in pytorch/pytorch#198097.
replay: python -m fuzz replay seeds/bugs/aliased-input-offset.yaml
program:
  inputs:
    base: {dtype: float32, shape: [4, 3], values: [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0,
        11.0, 12.0]}
  setup:
    - whole = base[...]
    - tail = as_strided(base, [2, 3], [3, 1], 6)
  body:
    - mul_(whole, 2)
    - y1 = tail[0]
  outputs: [y1]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
