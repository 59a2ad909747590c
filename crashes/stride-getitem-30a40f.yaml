format: 1
title: getitem returns strides [4, 2, 2, 2, 1] where eager returns [2, 4, 4, 4, 1]
kind: stride
severity: bug
signature: inductor/lowering/stride/getitem:tensor
replay: python -m fuzz replay crashes/stride-getitem-30a40f.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 1, 1, 2], values: [0.0, -1.0, -2.0, -3.0]}
    base: {dtype: int64, shape: [2, 2], values: [-2, 1, 0, -1]}
  setup:
    - a = permute(base, [1, 0])
  body:
    - y = x[a, :, :, :]
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 4, 4, 4, 1]
  compiled: [4, 2, 2, 2, 1]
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
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
