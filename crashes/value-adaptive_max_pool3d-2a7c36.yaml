format: 1
title: adaptive_max_pool3d returns 5 where eager has 11
kind: value
severity: bug
signature: inductor/decomposition/value/adaptive_max_pool3d/extreme
replay: python -m fuzz replay crashes/value-adaptive_max_pool3d-2a7c36.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 4, 3, 1], values: [.inf, -1.0, -3.4028234663852886e+38, 1.0, -1.0,
        .nan, -0.0, 2.0, 0.5, 0.5, -0.5, .nan]}
  body:
    - y1, y2 = adaptive_max_pool3d(x, 1, return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0, 0, 0]
  eager: 11
  compiled: 5
  float64: 11
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: aot_eager_decomp_partition
triggers:
  - {ops: [adaptive_max_pool3d], traits: [extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
