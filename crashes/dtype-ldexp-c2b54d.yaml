format: 1
title: ldexp returns dtype float32 where eager returns float16
kind: dtype
severity: bug
signature: inductor/lowering/dtype/ldexp
replay: python -m fuzz replay crashes/dtype-ldexp-c2b54d.yaml
program:
  inputs:
    a: {dtype: float16, shape: [], values: [-1.0]}
    x: {dtype: int64, shape: [], values: [0]}
  body:
    - y = ldexp(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: float16
  compiled: float32
first_wrong_stage: inductor
blame: 'lowerings: ldexp'
triggers:
  - {ops: [ldexp], traits: [half, integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
