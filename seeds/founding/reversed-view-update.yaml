format: 1
title: Elementwise work on a reversed view, written back reversed. In MLX a flip is the negative-strided view x[::-1], and compiled GPU kernels before MLX 0.32.0 were reported to get all but one element wrong (ml-explore/mlx#3716). It agrees on torch, and on MLX's Linux CPU build.
replay: python -m fuzz replay seeds/founding/reversed-view-update.yaml
program:
  inputs:
    x: {dtype: float32, shape: [7], values: [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]}
  body:
    - y1 = flip(x, [0])
    - y2 = mul(y1, 3.0)
    - y3 = zeros_like(x)
    - y4 = flip(y2, [0])
    - y5 = add(y3, y4)
  outputs: [y2, y5]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 0 of 1
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
