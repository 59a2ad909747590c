format: 1
title: Multiplying by a tensor of ones hands back the input's own storage. A variant of pytorch/pytorch#197893.
replay: python -m fuzz replay seeds/bugs/times-ones-alias.yaml
program:
  inputs:
    x: {dtype: float32, shape: [5], values: [1.5409960746765137, -0.293428897857666, -2.1787893772125244,
        0.5684312582015991, -1.0845223665237427]}
  body:
    - y1 = ones_like(x)
    - y2 = mul(x, y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
