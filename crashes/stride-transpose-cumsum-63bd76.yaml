format: 1
title: neg, transpose, cumsum_ returns strides [4, 2, 1] where eager returns [2, 4, 1]
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/transpose/fused,strided
replay: python -m fuzz replay crashes/stride-transpose-cumsum-63bd76.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  body:
    - y1 = neg(x)
    - y2 = transpose(y1, 1, -3)
    - cumsum_(y2, 0)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [2, 4, 1]
  compiled: [4, 2, 1]
first_wrong_stage: aot_eager
triggers:
  - {ops: [transpose], traits: [fused, strided]}
  - {ops: [cat, index_reduce_, transpose], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
