format: 1
title: Summing half values into bool generates C++ that does not build. Reported as pytorch/pytorch#197106.
replay: python -m fuzz replay seeds/bugs/sum-half-to-bool.yaml
program:
  inputs:
    x: {dtype: float16, shape: [2, 7], values: [1.541015625, -0.29345703125, -2.1796875, 0.568359375,
        -1.0849609375, -1.3984375, 0.4033203125, 0.837890625, -0.71923828125, -0.4033203125, -0.5966796875,
        0.1820068359375, -0.8564453125, 1.1005859375]}
  body:
    - y1 = sum(x, dtype=bool)
  outputs: [y1]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
