format: 1
title: neg, expand returns strides [2, 1, 16, 4, 8] where eager returns [0, 0, 2, 1, 2]
kind: stride
severity: bug
signature: inductor/lowering/stride/expand/fused,strided
replay: python -m fuzz replay crashes/stride-neg-expand-743d18.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y1 = neg(x)
    - y2 = expand(y1, [2, 2, 1, 2, 2])
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [0, 0, 2, 1, 2]
  compiled: [2, 1, 16, 4, 8]
first_wrong_stage: inductor
blame: 'lowerings: expand'
triggers:
  - {ops: [expand, scatter], traits: [fused, strided]}
  - {ops: [expand, scatter_add], traits: [fused, strided]}
  - {ops: [expand], traits: [fused, strided]}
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
