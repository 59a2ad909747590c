format: 3
title: 'conv_transpose2d with padding=2 raises RuntimeError: Given input size per channel: . Calculated output size per channel: . Output size is too small'
kind: error
severity: minor
reason: eager's own answer is not settled
signature: inductor/error/eager's own answer is not settled/convolution
replay: python -m fuzz replay crashes/minor/error-conv_transpose2d-68110c.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3, 2, 2], values: [16.0, 6.0, -4.0, -16.0, 13.0, -7.0, -12.0, 1.0,
        -14.0, -17.0, 7.0, 5.0, -11.0, 11.0, -8.0, -15.0, 15.0, -10.0, 8.0, -5.0, 4.0, 2.0, -6.0, -18.0,
        -13.0, 14.0, -1.0, -19.0, 12.0, 3.0, 0.0, -9.0, -3.0, 9.0, 10.0, -2.0]}
    a: {dtype: float32, shape: [3, 3, 3, 3], values: {recipe: small-integers, seed: 1}}
  body:
    - y = conv_transpose2d(x, a, padding=2)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: 'Given input size per channel: [2, 2]. Calculated output size per channel: [0, 0]. Output size
    is too small'
  frames: [_meta_registrations.calc_conv_nd_return_shape, _meta_registrations.meta_conv]
  exception: RuntimeError
first_wrong_stage: eager
triggers:
  - {ops: [conv_transpose], traits: []}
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
also_named:
  - 'inductor/error/RuntimeError: Given input size per channel: . Calculated output size per channel:
    . Output size is too small in _meta_registrations.calc_conv_nd_return_shape < _meta_registrations.meta_conv'
  - 'inductor/meta/aten.convolution/RuntimeError: Given input size per channel: . Calculated output size
    per channel: in _meta_registrations/empty,particular arguments,size 1'
other_programs:
  - title: 'conv_transpose1d with stride and output_padding=1 of an empty tensor raises RuntimeError:
      Given input size per channel: . Calculated output size per channel: . Output size is too small'
    kind: error
    severity: bug
    reason: 'RuntimeError: Given input size per channel: . Calculated output size per channel: . Output
      size is too small in _meta_registrations.calc_conv_nd_return_shape < _meta_registrations.meta_conv'
    program:
      inputs:
        x: {dtype: float32, shape: [0, 1, 0], values: []}
        a: {dtype: float32, shape: [1, 1, 1], values: [0.0]}
        b: {dtype: float32, shape: [1], values: [1.0]}
      body:
        - y = conv_transpose1d(x, a, b, stride=[2], output_padding=1)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'Given input size per channel: [0]. Calculated output size per channel: [0]. Output size
        is too small'
      frames: [_meta_registrations.calc_conv_nd_return_shape, _meta_registrations.meta_conv]
      exception: RuntimeError
      raised_in: calc_conv_nd_return_shape (_meta_registrations.py)
    first_wrong_stage: eager
    blame: calc_conv_nd_return_shape, in the meta function of aten.convolution.default (_meta_registrations.py:2947)
    cured_by: [meta aten.convolution.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: meta
        parts: [aten.convolution]
        harm: error
        words: 'RuntimeError: Given input size per channel: . Calculated output size per channel: in _meta_registrations'
        gist: 'Given input size per channel: . Calculated output size per channel: . Output size is too
          small'
        needs: [empty, particular arguments, size 1]
        may_need: [dilation=, groups=, groups=1, output_padding=, padding=, particular sizes, stride=,
          transposed=True]
    triggers:
      - {ops: [conv_transpose1d], traits: [empty]}
upstream: null
# This join is model-labelled.
same_as: ['inductor/meta/aten.convolution/RuntimeError: Given input size per channel: . Calculated output
    size per channel: in _meta_registrations/empty,particular arguments,size 1']
