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
