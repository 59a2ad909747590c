format: 1
title: interpolate returns strides [204, 1, 12, 12, 2] where eager returns [204, 102, 6, 6, 1]
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/interpolate/3d
replay: python -m fuzz replay crashes/stride-interpolate-ece22d.yaml
program:
  inputs:
    base: {dtype: float16, shape: [2, 1, 2, 2, 1], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  setup:
    - view = permute(base, [4, 3, 0, 1, 2])
    - x = expand(view, [2, 2, 2, 1, 2])
  body:
    - y = interpolate(x, size=[17, 1, 6])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [204, 102, 6, 6, 1]
  compiled: [204, 1, 12, 12, 2]
first_wrong_stage: aot_eager
triggers:
  - {ops: [interpolate], traits: [3d, half, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
