format: 1
title: cat returns dtype float32 where eager returns float64
kind: dtype
severity: bug
signature: inductor/decomposition/dtype/cat
replay: python -m fuzz replay crashes/dtype-cat-946128.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
    b: {dtype: float64, shape: [0], values: []}
  body:
    - y = cat([x, a, b])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: float64
  compiled: float32
first_wrong_stage: aot_eager_decomp_partition
triggers:
  - {ops: [cat], traits: [empty, float64]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
