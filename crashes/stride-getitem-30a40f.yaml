format: 1
title: getitem returns strides [4, 2, 1] where eager returns [4, 1, 2]
kind: stride
severity: bug
signature: inductor/lowering/stride/getitem:tensor
replay: python -m fuzz replay crashes/stride-getitem-30a40f.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 1], values: [0.0, -1.0, -2.0, -3.0]}
    base: {dtype: int64, shape: [2, 2], values: [-2, 1, 0, -1]}
    b: {dtype: int64, shape: [2, 2], values: [0, 0, -1, -1]}
  setup:
    - a = permute(base, [1, 0])
  body:
    - y = x[:, a, b]
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [4, 1, 2]
  compiled: [4, 2, 1]
first_wrong_stage: inductor
blame: 'lowerings: index'
triggers:
  - {ops: ['getitem:tensor'], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
