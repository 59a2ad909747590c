format: 1
title: softshrink returns 0 where eager has nan
kind: value
severity: bug
signature: inductor/cpp/value/softshrink/extreme
replay: python -m fuzz replay crashes/value-softshrink-646f0b.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [.nan]}
  body:
    - y = softshrink(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0]
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: 'joint_graph_passes: constant_fold_uniform_value'
triggers:
  - {ops: [softshrink], traits: [extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
