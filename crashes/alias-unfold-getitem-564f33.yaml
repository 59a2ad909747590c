format: 1
title: neg, unfold, getitem returns y3, which no longer shares storage with y2
kind: alias
severity: bug
signature: inductor/lowering/alias/getitem+unfold/fused,strided
replay: python -m fuzz replay crashes/alias-unfold-getitem-564f33.yaml
program:
  inputs:
    base: {dtype: float32, shape: [6, 2], values: [-5.0, 1.0, -1.0, -4.0, -2.0, -3.0, 4.0, 2.0, -7.0,
        -6.0, 0.0, 3.0]}
  setup:
    - x = transpose(base, 1, 0)
  body:
    - y1 = neg(x)
    - y2 = unfold(y1, 1, 4, 4)
    - y3 = y1[:, -4]
  outputs: [y2, y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  with: y2
  eager: true
  compiled: false
first_wrong_stage: inductor
blame: 'lowerings: unfold'
triggers:
  - {ops: [getitem, unfold], traits: [fused, strided]}
  - {ops: [fliplr, getitem, unfold], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
