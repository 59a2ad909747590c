format: 3
title: 'conv1d with padding and groups=5 raises AssertionError: wrong size or stride from aten.convolution.default'
kind: error
severity: bug
reason: 'AssertionError: wrong size or stride from aten.convolution.default in runtime_utils.assert_tensor_metadata < output_code.__call__'
signature: 'inductor/error/AssertionError: wrong size or stride from aten.convolution.default in output_code'
replay: python -m fuzz replay crashes/error-conv1d-4f86e0.yaml
program:
  inputs:
    base: {dtype: float32, shape: [3, 1, 5], values: [7.0, 6.0, 4.0, 3.0, -1.0, 8.0, 0.0, -5.0, 2.0, -6.0,
        -2.0, 1.0, -4.0, 5.0, -3.0]}
    a: {dtype: float32, shape: [15, 1, 1], values: [6.0, 2.0, 1.0, -7.0, -4.0, 4.0, 7.0, -2.0, -3.0, -1.0,
        5.0, -5.0, 0.0, 3.0, -6.0]}
  setup:
    - x = permute(base, [0, 2, 1])
  body:
    - y = conv1d(x, a, padding=[1], groups=5)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: wrong size or stride from aten.convolution.default
  frames: [runtime_utils.assert_tensor_metadata, output_code.__call__]
  exception: AssertionError
  raised_in: assert_tensor_metadata (_inductor/runtime/runtime_utils.py)
first_wrong_stage: inductor
blame: calc_conv_nd_return_shape, in the meta function of aten.convolution.default (_meta_registrations.py:2951)
cured_by: [meta aten.convolution.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.convolution]
    harm: error
    words: 'AssertionError: wrong size or stride from aten.convolution.default in runtime_utils'
    gist: wrong size or stride from aten.convolution.default
    may_need: [dilation=, groups=, output_padding=, padding=, particular arguments, particular sizes,
      size 1, stride=, transposed=False]
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.convolution]
    harm: error
    words: 'AssertionError: wrong size or stride from aten.convolution.default in output_code'
    gist: wrong size or stride from aten.convolution.default
    may_need: [dilation=, groups=, output_padding=, padding=, particular arguments, particular sizes,
      size 1, stride=, transposed=False]
triggers:
  - {ops: [conv1d], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      convolution = torch.ops.aten.convolution.default(arg0_1, arg1_1, None, [1], [1], [1], False, [0], 5)
      return (convolution,)
also_named:
  - 'inductor/error/AssertionError: wrong size or stride from aten.convolution.default in runtime_utils.assert_tensor_metadata
    < output_code.__call__'
upstream: null
