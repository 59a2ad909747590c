format: 1
title: argsort, unfold, cat returns strides [12, 3, 3, 1] where eager returns [12, 1, 12, 4]
kind: stride
severity: bug
signature: inductor/lowering/stride/argsort+cat+unfold/fused,integer,strided
replay: python -m fuzz replay crashes/stride-unfold-cat-068574.yaml
program:
  inputs:
    base: {dtype: float32, shape: [1, 1, 4], values: [-2.0, 1.0, -1.0, 0.0]}
    base2: {dtype: float32, shape: [1, 1, 2, 4], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
  setup:
    - x = transpose(base, 1, 2)
    - a = permute(base2, [0, 3, 1, 2])
  body:
    - y1 = argsort(x)
    - y2 = unfold(y1, -3, 1, 1)
    - y3 = cat([a, y2], dim=-1)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  eager: [12, 1, 12, 4]
  compiled: [12, 3, 3, 1]
first_wrong_stage: inductor
blame: 'lowerings: unfold'
triggers:
  - {ops: [argsort, cat, unfold], traits: [fused, integer, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
