format: 1
title: Writing through an unfold with gaps zeroes the elements between the windows. Reported as pytorch/pytorch#198102.
replay: python -m fuzz replay seeds/bugs/unfold-gap-zeroed.yaml
program:
  inputs:
    x: {dtype: float32, shape: [11], values: [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0]}
  body:
    - y1 = unfold(x, 0, 2, 4)
    - mul_(y1, -1)
  outputs: [x]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
