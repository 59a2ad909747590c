format: 1
title: A whole-tensor argmin after a transpose counts in memory order. Reported as pytorch/pytorch#197739.
replay: python -m fuzz replay seeds/bugs/argmin-transposed.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 3], values: [4.0, 3.0, -9.0, 2.0, 1.0, 5.0]}
  body:
    - y1 = t(x)
    - y2 = add(y1, 2)
    - y3 = argmin(y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
