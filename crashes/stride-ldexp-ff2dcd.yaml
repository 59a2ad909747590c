format: 1
title: ldexp returns strides [1, 2] where eager returns [2, 1]
kind: stride
severity: bug
signature: inductor/lowering/stride/ldexp
replay: python -m fuzz replay crashes/stride-ldexp-ff2dcd.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 1], values: [-1.0, -2.0]}
    base2: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = expand(base, [2, 2])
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
blame: 'lowerings: ldexp'
triggers:
  - {ops: [ldexp], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
