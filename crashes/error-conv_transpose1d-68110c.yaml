format: 1
title: 'conv_transpose1d raises RuntimeError: Given input size per channel: [4]. Calculated output size per channel: [0]. Output size is too small'
kind: error
severity: bug
reason: 'RuntimeError: Given input size per channel: . Calculated output size per channel: . Output size is too small in _meta_registrations.calc_conv_nd_return_shape < _meta_registrations.meta_conv'
signature: 'inductor/error/RuntimeError: Given input size per channel: . Calculated output size per channel: . Output size is too small in _meta_registrations.calc_conv_nd_return_shape < _meta_registrations.meta_conv'
replay: python -m fuzz replay crashes/error-conv_transpose1d-68110c.yaml
program:
  inputs:
    x: {dtype: float32, shape: [17, 1, 4], values: {recipe: small-integers, seed: 0}}
    a: {dtype: float32, shape: [1, 1, 1], values: [0.0]}
  body:
    - y = conv_transpose1d(x, a, padding=[2])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  exception: RuntimeError
  message: 'Given input size per channel: [4]. Calculated output size per channel: [0]. Output size is
    too small'
  frames: [_meta_registrations.calc_conv_nd_return_shape, _meta_registrations.meta_conv]
first_wrong_stage: eager
triggers:
  - {ops: [conv_transpose], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
