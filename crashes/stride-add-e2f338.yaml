format: 1
title: add returns strides [2, 1] where eager returns [1, 2]
kind: stride
severity: bug
signature: inductor/lowering/stride/add/half,integer,strided
replay: python -m fuzz replay crashes/stride-add-e2f338.yaml
program:
  inputs:
    base: {dtype: float16, shape: [3], values: [0.0, -1.0, -2.0]}
    base2: {dtype: int64, shape: [2, 2], values: [-2, 1, 0, -1]}
  setup:
    - view = as_strided(base, [2, 1], [2, 0])
    - x = expand(view, [2, 2])
    - a = permute(base2, [1, 0])
  body:
    - y = add(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: inductor
blame: 'lowerings: add'
triggers:
  - {ops: [add], traits: [half, integer, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
