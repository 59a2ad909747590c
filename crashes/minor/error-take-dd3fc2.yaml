format: 1
title: 'take raises NotImplementedError: View'
kind: error
severity: minor
reason: 'unsupported: NotImplementedError: View'
signature: 'inductor/error/unsupported: NotImplementedError: View'
replay: python -m fuzz replay crashes/minor/error-take-dd3fc2.yaml
program:
  inputs:
    a: {dtype: int64, shape: [], values: [0]}
    base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = take(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  exception: NotImplementedError
  message: View
  frames: [ir.get_stride, ir.get_stride]
first_wrong_stage: inductor
triggers:
  - {ops: [take], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
