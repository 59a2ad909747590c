format: 1
title: clone, setitem returns 889 where eager has -927
kind: value
severity: bug
signature: inductor/cpp/value/setitem/aliased,fused,recalled,threads
replay: python -m fuzz replay crashes/value-clone-setitem-5a3a46.yaml
program:
  inputs:
    base: {dtype: float32, shape: [31, 10, 3, 2, 1], values: {recipe: small-integers, seed: 0}}
  setup:
    - a = transpose(base, -2, -1)
    - x = a[1:]
  body:
    - y = clone(x)
    - a[:-1] = y
  outputs: [a]
  later_calls:
    - inputs:
        base: {dtype: float32, shape: [31, 10, 3, 2, 1], values: {recipe: small-integers, seed: 0}}
      setup:
        - a = transpose(base, -2, -1)
        - x = a[1:]
compile: {backend: inductor, device: cpu, threads: 2}
divergence:
  call: 2
  where: a
  element: [14, 8, 0, 0, 0]
  eager: -927.0
  compiled: 889.0
  float64: -927.0
  wrong: 60 of 1860
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [setitem], traits: [aliased, fused, recalled, threads]}
seen:
  - device: cpu
    model: avx2
    reproduced: 5 of 5
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
