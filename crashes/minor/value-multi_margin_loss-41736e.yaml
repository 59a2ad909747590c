format: 2
title: multi_margin_loss on NaN, inf or huge values returns nan, not 0
kind: value
severity: minor
reason: eager's own answer is not settled
signature: inductor/value/eager's own answer is not settled/loss
replay: python -m fuzz replay crashes/minor/value-multi_margin_loss-41736e.yaml
program:
  inputs:
    a: {dtype: int64, shape: [], values: [0]}
    x: {dtype: float32, shape: [2], values: [.nan, .nan]}
  body:
    - y = multi_margin_loss(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: []
  eager: 0.0
  compiled: .nan
  float64: 0.0
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: aot_eager
triggers:
  - {ops: [multi_margin_loss], traits: [extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
also_named:
  - inductor/aot-autograd/value/multi_margin_loss/extreme
upstream: null
