format: 1
title: neg, unbind returns y3, which no longer shares storage with y2
kind: alias
severity: bug
signature: inductor/lowering/alias/unbind/fused,strided
replay: python -m fuzz replay crashes/alias-neg-unbind-43c8a4.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  setup:
    - x = permute(base, [0, 2, 1])
  body:
    - y1 = neg(x)
    - y2, y3 = unbind(y1)
  outputs: [y2, y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  with: y2
  eager: true
  compiled: false
first_wrong_stage: inductor
triggers:
  - {ops: [unbind], traits: [fused, strided]}
  - {ops: [lerp, unbind], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
