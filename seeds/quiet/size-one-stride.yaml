format: 1
title: The stride of a size-1 dimension addresses nothing.
replay: python -m fuzz replay seeds/quiet/size-one-stride.yaml
program:
  inputs:
    x: {dtype: int64, shape: [3], values: [0, 1, 2]}
  body:
    - y1 = x[1::2]
    - y2 = flip(y1, [0])
  outputs: [y2]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 0 of 1
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
