format: 1
title: flip, mul, sum kills the process with SIGABRT
kind: crash
severity: bug
signature: inductor/cpp/crash/flip+index_fill+mul+sum/fused,strided
replay: python -m fuzz replay crashes/crash-mul-sum-a3d167.yaml
program:
  inputs:
    a: {dtype: int64, shape: [1], values: [0]}
    base: {dtype: float32, shape: [2, 10, 10], values: {recipe: small-integers, seed: 1}}
  setup:
    - x = permute(base, [0, 2, 1])
  body:
    - y1 = index_fill(x, 1, a, 2.0)
    - y2 = flip(y1, [2])
    - y3 = mul(y1, y2)
    - y4 = sum(y3, 2)
  outputs: [y4]
compile: {backend: inductor, device: cpu}
divergence:
  cause: SIGABRT
  output: 'free(): invalid pointer'
first_wrong_stage: inductor
triggers:
  - {ops: [flip, index_fill, mul, sum], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
