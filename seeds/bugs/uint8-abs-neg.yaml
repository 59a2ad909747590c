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
