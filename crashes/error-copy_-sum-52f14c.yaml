format: 1
title: 'clone, copy_, sum raises ValueError: too many values to unpack (expected 1)'
kind: error
severity: bug
reason: 'ValueError: too many values to unpack in output_code.__call__ < runtime_wrappers.__call__'
signature: 'inductor/error/ValueError: too many values to unpack in output_code.__call__ < runtime_wrappers.__call__'
replay: python -m fuzz replay crashes/error-copy_-sum-52f14c.yaml
program:
  inputs:
    x: {dtype: float32, shape: [6], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
    a: {dtype: float16, shape: [12], values: [3.0, 2.0, -6.0, -3.0, 5.0, -1.0, -2.0, 0.0, -4.0, 1.0, 4.0,
        -5.0]}
  body:
    - y1 = view(x, float16)
    - y2 = clone(y1)
    - copy_(y2, a)
    - y3 = sum(y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  exception: ValueError
  message: too many values to unpack (expected 1)
  frames: [output_code.__call__, runtime_wrappers.__call__]
first_wrong_stage: inductor
triggers:
  - {ops: [sum, view], traits: [fused, half]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
