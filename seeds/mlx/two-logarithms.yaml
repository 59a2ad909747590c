format: 1
title: Two logarithms of one array. MLX 0.31.2 takes them for the same operation and computes one of them twice.
replay: python -m fuzz replay seeds/mlx/two-logarithms.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3], values: [2.0, 3.0, 8.0]}
  body:
    - a = log(x)
    - b = log2(x)
    - y = add(a, b)
  outputs: [y]
compile: {backend: mlx, device: cpu}
seen:
  - device: cpu
    model: avx512
    reproduced: 1 of 1
    first: {mlx: 0.31.2, compiler: g++ 12.2.0}
    last: {mlx: 0.31.2, compiler: g++ 12.2.0}
    fixed: {mlx: 0.32.5, compiler: g++ 12.2.0}
