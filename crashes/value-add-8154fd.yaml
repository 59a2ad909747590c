format: 1
title: add returns (inf+0j) where eager has (inf+nanj)
kind: value
severity: bug
signature: inductor/decomposition/value/add/complex
replay: python -m fuzz replay crashes/value-add-8154fd.yaml
program:
  inputs:
    x: {dtype: complex64, shape: [], values: [inf+0j]}
  body:
    - y = add(x, x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: []
  eager: (inf+nanj)
  compiled: (inf+0j)
  float64: (inf+nanj)
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: aot_eager_decomp_partition
triggers:
  - {ops: [add], traits: [complex]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
