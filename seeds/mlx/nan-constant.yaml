format: 1
title: A NaN constant in a fused kernel. MLX 0.31.2 writes C++ for it that does not build.
replay: python -m fuzz replay seeds/mlx/nan-constant.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3], values: [1.0, 2.0, 3.0]}
  body:
    - v = mul(x, 2)
    - y = clamp_min(v, nan)
  outputs: [y]
compile: {backend: mlx, device: cpu}
seen:
  - device: cpu
    model: avx512
    reproduced: 1 of 1
    first: {mlx: 0.31.2, compiler: g++ 12.2.0}
    last: {mlx: 0.31.2, compiler: g++ 12.2.0}
    fixed: {mlx: 0.32.5, compiler: g++ 12.2.0}
