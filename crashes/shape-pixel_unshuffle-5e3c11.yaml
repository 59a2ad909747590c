format: 1
title: pixel_unshuffle returns shape [3, 27, 0, 1] where eager returns [3, 3, 0, 3]
kind: shape
severity: bug
signature: inductor/decomposition/shape/pixel_unshuffle
replay: python -m fuzz replay crashes/shape-pixel_unshuffle-5e3c11.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3, 0, 3], values: []}
  body:
    - y = pixel_unshuffle(x, 3)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [3, 3, 0, 3]
  compiled: [3, 27, 0, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: 'decomposition: <OpOverload(op=''aten.pixel_unshuffle'', overload=''default'')>'
triggers:
  - {ops: [pixel_unshuffle], traits: [empty]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
