format: 1
title: setitem, clone returns y, which shares storage with x
kind: alias
severity: bug
signature: inductor/lowering/alias/setitem/fused
replay: python -m fuzz replay crashes/alias-setitem-clone-c00cf1.yaml
program:
  inputs:
    a: {dtype: float32, shape: [1, 1], values: [-1.0]}
    x: {dtype: float32, shape: [1, 1], values: [0.0]}
  body:
    - x[63:-1:3, 0:-1:3] = a
    - y = clone(x)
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
  - {ops: [setitem], traits: [fused]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
