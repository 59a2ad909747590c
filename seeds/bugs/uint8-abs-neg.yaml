format: 1
title: abs widens uint8, so the negation after it no longer wraps. Reported as pytorch/pytorch#187018.
replay: python -m fuzz replay seeds/bugs/uint8-abs-neg.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [3], values: [7, 130, 250]}
  body:
    - y1 = abs(x)
    - y2 = neg(y1)
    - y3 = cat([y2, y2])
    - y4 = sum(y3)
  outputs: [y4]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
