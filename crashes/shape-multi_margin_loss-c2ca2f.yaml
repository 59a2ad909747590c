format: 1
title: multi_margin_loss returns shape [1] where eager returns []
kind: shape
severity: bug
signature: inductor/aot-autograd/shape/multi_margin_loss
replay: python -m fuzz replay crashes/shape-multi_margin_loss-c2ca2f.yaml
program:
  inputs:
    a: {dtype: int64, shape: [], values: [0]}
    x: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y = multi_margin_loss(x, a, reduction='none')
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: []
  compiled: [1]
first_wrong_stage: aot_eager
triggers:
  - {ops: [multi_margin_loss], traits: []}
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
