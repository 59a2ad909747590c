format: 1
title: The steps of an antialiased bicubic resize of a uint8 image. On an AMD MI300 with torch 2.7 a resize like this was reported off by 255 when compiled. It agrees on CPU. A difference of 1 at a rounding boundary is noise; a lost clamp is a value divergence.
replay: python -m fuzz replay seeds/founding/bicubic-uint8-resize.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [3, 41, 70], values: {recipe: random, seed: 0}}
  body:
    - y1 = x[None]
    - y2 = to(y1, float32)
    - y3 = interpolate(y2, size=[384, 384], mode='bicubic', antialias=True)
    - y4 = clamp(y3, 0, 255)
    - y5 = round(y4)
    - y6 = to(y5, uint8)
  outputs: [y6]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 0 of 1
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
