format: 1
title: adaptive_max_pool2d returns 0 where eager has 1
kind: value
severity: bug
signature: inductor/decomposition/value/adaptive_max_pool/extreme
replay: python -m fuzz replay crashes/value-adaptive_max_pool2d-6aa0d6.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 1, 2], values: [.nan, .nan, .nan, .nan]}
  body:
    - y1, y2 = adaptive_max_pool2d(x, [1, 1], return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0, 0]
  eager: 1
  compiled: 0
  float64: 1
  wrong: 2 of 2
  dynamo_same: false
first_wrong_stage: aot_eager_decomp_partition
blame: 'decomposition: <OpOverload(op=''aten.adaptive_max_pool2d'', overload=''default'')>'
triggers:
  - {ops: [adaptive_max_pool], traits: [extreme]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
