format: 1
title: ldexp returns strides [1, 2] where eager returns [2, 1]
kind: stride
severity: bug
signature: inductor/lowering/stride/ldexp
replay: python -m fuzz replay crashes/stride-ldexp-ff2dcd.yaml
program:
  inputs:
    base: {dtype: float32, shape: [5], values: [0.0, -1.0, 1.0, -2.0, -3.0]}
    base2: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - view = as_strided(base, [2, 1], [4, 0])
    - view2 = permute(view, [1, 0])
    - x = expand(view2, [2, 2])
    - a = permute(base2, [1, 0])
  body:
    - y = ldexp(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
first_wrong_stage: inductor
triggers:
  - {ops: [ldexp], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
