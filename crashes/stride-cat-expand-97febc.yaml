format: 1
title: cat, expand returns strides [12, 6, 1, 3] where eager returns [4, 2, 0, 1]
kind: stride
severity: bug
signature: inductor/lowering/stride/cat+expand/fused,strided
replay: python -m fuzz replay crashes/stride-cat-expand-97febc.yaml
program:
  inputs:
    base: {dtype: float32, shape: [1, 1, 2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [1, 2, 1, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [0, 3, 1, 2])
  body:
    - y1 = cat([x, x, a])
    - y2 = expand(y1, [3, 2, 3, 2])
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [4, 2, 0, 1]
  compiled: [12, 6, 1, 3]
first_wrong_stage: inductor
blame: 'lowerings: expand'
triggers:
  - {ops: [cat, expand], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
