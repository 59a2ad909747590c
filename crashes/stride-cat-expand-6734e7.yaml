format: 1
title: cat, expand returns strides [1, 16, 8, 4, 4] where eager returns [0, 4, 2, 1, 1]
kind: stride
severity: bug
signature: inductor/lowering/stride/cat+expand/fused,integer
replay: python -m fuzz replay crashes/stride-cat-expand-6734e7.yaml
program:
  inputs:
    x: {dtype: int8, shape: [2, 2, 2, 1], values: [-2, 2, 0, -3, -1, -4, 1, -5]}
    a: {dtype: int8, shape: [2, 2, 2, 1], values: [-4, -1, 1, 0, 2, -2, 3, -3]}
  body:
    - y1 = cat([x, a])
    - y2 = expand(y1, [4, 4, 2, 2, 1])
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [0, 4, 2, 1, 1]
  compiled: [1, 16, 8, 4, 4]
first_wrong_stage: inductor
triggers:
  - {ops: [cat, expand], traits: [fused, integer]}
  - {ops: [cat, expand, narrow], traits: [fused, integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
