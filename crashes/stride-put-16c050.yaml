format: 1
title: put returns strides [2, 1] where eager returns [1, 2]
kind: stride
severity: bug
signature: inductor/decomposition/stride/put
replay: python -m fuzz replay crashes/stride-put-16c050.yaml
program:
  inputs:
    a: {dtype: int64, shape: [2], values: [-1, 0]}
    b: {dtype: float32, shape: [2], values: [1.0, 0.0]}
    base: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = put(x, a, b)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: 'decomposition: <OpOverload(op=''aten.put'', overload=''default'')>'
triggers:
  - {ops: [put], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
