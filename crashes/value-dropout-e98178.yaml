format: 1
title: dropout returns 0 where eager has nan
kind: value
severity: bug
signature: inductor/decomposition/value/dropout/extreme
replay: python -m fuzz replay crashes/value-dropout-e98178.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3], values: [1.1754943508222875e-38, -1.0, .inf, 0.5, 0.0, 2.5, .nan,
        2.5, .inf]}
  body:
    - y = dropout(x, p=1.0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 2]
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 3 of 9
  dynamo_same: false
first_wrong_stage: aot_eager_decomp_partition
blame: 'decomposition: <OpOverload(op=''aten.native_dropout'', overload=''default'')>'
triggers:
  - {ops: [dropout], traits: [extreme]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
