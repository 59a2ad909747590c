format: 1
title: cos, neg returns strides [1, 2] where eager returns [2, 1]
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/cos/fused,strided
replay: python -m fuzz replay crashes/stride-cos-neg-6ae2fe.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - cos(x, out=a)
    - y = neg(a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
first_wrong_stage: aot_eager
triggers:
  - {ops: [cos], traits: [fused, strided]}
  - {ops: [cos, cosh], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
