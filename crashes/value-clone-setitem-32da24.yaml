format: 1
title: clone, setitem returns 0.5 where eager has nan
kind: value
severity: bug
signature: inductor/cpp/value/setitem/aliased,extreme,fused,recalled,threads
replay: python -m fuzz replay crashes/value-clone-setitem-32da24.yaml
program:
  inputs:
    base: {dtype: float32, shape: [31, 10, 3, 2, 1], values: {recipe: random, seed: 831}}
  setup:
    - a = transpose(base, -2, -1)
    - x = a[1:]
  body:
    - y = clone(x)
    - a[:-1] = y
  outputs: [a]
  later_calls:
    - inputs:
        base: {dtype: float32, shape: [31, 10, 3, 2, 1], values: {recipe: special, seed: 831}}
      setup:
        - a = transpose(base, -2, -1)
        - x = a[1:]
compile: {backend: inductor, device: cpu, threads: 2}
divergence:
  call: 2
  where: a
  element: [14, 0, 2, 0, 1]
  eager: .nan
  compiled: 0.5
  float64: .nan
  wrong: 55 of 1860
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [setitem], traits: [aliased, extreme, fused, recalled, threads]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
