format: 1
title: The mean of no elements is 0 rather than NaN. Reported as pytorch/pytorch#197108.
replay: python -m fuzz replay seeds/bugs/var-mean-empty.yaml
program:
  inputs:
    x: {dtype: float32, shape: [0], values: []}
  body:
    - y1, y2 = var_mean(x)
  outputs: [y1, y2]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
