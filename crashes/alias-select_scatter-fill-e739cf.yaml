format: 1
title: select_scatter, fill_ returns y, which shares storage with x
kind: alias
severity: bug
signature: inductor/lowering/alias/fill_+select_scatter/fused
replay: python -m fuzz replay crashes/alias-select_scatter-fill-e739cf.yaml
program:
  inputs:
    a: {dtype: float32, shape: [], values: [-1.0]}
    x: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
  body:
    - y = select_scatter(x, a, 0, 1)
    - fill_(x, -5)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: 'post_grad_passes: reinplace_inplaceable_ops'
triggers:
  - {ops: [fill_, select_scatter], traits: [fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
