format: 1
title: max_pool1d returns 0 where eager has 1
kind: value
severity: bug
signature: inductor/cpp/value/max_pool/extreme
replay: python -m fuzz replay crashes/value-max_pool1d-f215ff.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2], values: [.nan, .nan]}
  body:
    - y1, y2 = max_pool1d(x, 2, return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0]
  eager: 1
  compiled: 0
  float64: 1
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: _low_memory_max_pool_with_offsets'
triggers:
  - {ops: [max_pool], traits: [extreme]}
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
