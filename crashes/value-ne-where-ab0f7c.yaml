format: 1
title: ne then where of an int64 tensor with cpp.simdlen returns 0, not -5
kind: value
severity: bug
signature: inductor/cpp/value/ne+where/cpp.simdlen,fused,integer
replay: python -m fuzz replay crashes/value-ne-where-ab0f7c.yaml
program:
  inputs:
    x: {dtype: int64, shape: [8], values: [-2, 2, 0, -3, -1, -4, 1, -5]}
    a: {dtype: int64, shape: [1], values: [0]}
  body:
    - y1 = ne(x, -2)
    - y2 = where(y1, x, a)
  outputs: [y2]
compile: {backend: inductor, device: cpu, options: {cpp.simdlen: 256}}
divergence:
  where: y2
  element: [7]
  eager: -5
  compiled: 0
  float64: -5
  wrong: 7 of 8
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [ne, where], traits: [cpp.simdlen, fused, integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 0 of 1
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
