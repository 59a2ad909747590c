format: 1
title: cat returns dtype int64 where eager returns float32
kind: dtype
severity: bug
signature: inductor/decomposition/dtype/cat
replay: python -m fuzz replay crashes/dtype-cat-946128.yaml
program:
  inputs:
    x: {dtype: float32, shape: [0], values: []}
    a: {dtype: int64, shape: [1], values: [0]}
    b: {dtype: int64, shape: [1], values: [1]}
  body:
    - y = cat([x, a, b])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: float32
  compiled: int64
first_wrong_stage: aot_eager_decomp_partition
blame: 'decomposition: <OpOverload(op=''aten.cat'', overload=''default'')>'
triggers:
  - {ops: [cat], traits: [empty, float64]}
  - {ops: [cat], traits: [empty, integer]}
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
