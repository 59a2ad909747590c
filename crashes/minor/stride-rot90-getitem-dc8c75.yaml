format: 1
title: rot90, getitem returns strides [0, 2, 0] where eager returns [4, 1, 4]
kind: stride
severity: minor
reason: gaps in a view of an intermediate
signature: inductor/stride/gaps in a view of an intermediate
replay: python -m fuzz replay crashes/minor/stride-rot90-getitem-dc8c75.yaml
program:
  inputs:
    base: {dtype: float32, shape: [1, 2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - x = permute(base, [0, 2, 1])
  body:
    - y1 = rot90(x, 2, [1, -1])
    - y2 = y1[..., 1::2]
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [4, 1, 4]
  compiled: [0, 2, 0]
first_wrong_stage: inductor
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
