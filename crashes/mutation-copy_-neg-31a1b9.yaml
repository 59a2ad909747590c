format: 1
title: flip, copy_, neg leaves in its input -2 where eager has 0
kind: mutation
severity: bug
signature: inductor/cpp/value/flip+transpose/fused,strided
replay: python -m fuzz replay crashes/mutation-copy_-neg-31a1b9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  body:
    - y1 = transpose(x, 1, 0)
    - y2 = flip(y1, [1])
    - copy_(y1, y2)
    - y3 = neg(y1)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [2]
  eager: 0.0
  compiled: -2.0
  float64: 0.0
  wrong: 2 of 4
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [flip, transpose], traits: [fused, strided]}
  - {ops: [flip, fliplr, transpose], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
