format: 1
title: A float bound that changes between calls keeps an earlier value. Reported as pytorch/pytorch#194976.
replay: python -m fuzz replay seeds/bugs/stale-clamp-float.yaml
program:
  inputs:
    s: 0.5
    x: {dtype: float32, shape: [8], requires_grad: true, values: [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0, 3.0,
        4.0]}
  body:
    - y1 = -s
    - y2 = clamp(x, y1, s)
  outputs: [y2]
  later_calls:
    - inputs:
        s: 1.5
        x: {dtype: float32, shape: [8], requires_grad: true, values: [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0,
            3.0, 4.0]}
    - inputs:
        s: 3.5
        x: {dtype: float32, shape: [8], requires_grad: true, values: [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0,
            3.0, 4.0]}
  backward: true
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
