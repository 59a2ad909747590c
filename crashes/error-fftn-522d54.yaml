format: 3
title: 'fftn with s with dynamic shapes raises AssertionError: wrong size or stride from aten.constant_pad_nd.default'
kind: error
severity: bug
reason: 'AssertionError: wrong size or stride from aten.constant_pad_nd.default in runtime_utils.assert_tensor_metadata < output_code.__call__'
signature: 'inductor/cpp/AssertionError: wrong size or stride from aten.constant_pad_nd.default in runtime_utils/dynamic,pad=,particular arguments,particular sizes,size 1'
replay: python -m fuzz replay crashes/error-fftn-522d54.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2, 2], requires_grad: true, values: [0.0, -1.0, -2.0, -3.0]}
  body:
    - y = fftn(x, dim=[0, 1], s=[3, 4])
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu, dynamic: true}
divergence:
  message: wrong size or stride from aten.constant_pad_nd.default
  frames: [runtime_utils.assert_tensor_metadata, output_code.__call__]
  exception: AssertionError
  raised_in: assert_tensor_metadata (_inductor/runtime/runtime_utils.py)
first_wrong_stage: inductor
blame: raised in assert_tensor_metadata (_inductor/runtime/runtime_utils.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'AssertionError: wrong size or stride from aten.constant_pad_nd.default in runtime_utils'
    gist: wrong size or stride from aten.constant_pad_nd.default
    needs: [dynamic, pad=, particular arguments, particular sizes, size 1]
    may_need: [0-d, complex, device=, dtype=, fill_value=, fill_value=1, forward=False, forward=True,
      index=, index=0, layout=, memory_format=, normalization=, normalization=0, pad=negative, pin_memory=False,
      size=, 'size=[]', stride=, strided]
triggers:
  - {ops: [fftn], traits: [backward, dynamic]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, primals_1, primals_2):
      convert_element_type = torch.ops.prims.convert_element_type.default(primals_2, torch.complex64)
      sub = 4 - primals_1
      constant_pad_nd = torch.ops.aten.constant_pad_nd.default(convert_element_type, [0, 0, 0, sub, 0, 2])
      _fft_c2c = torch.ops.aten._fft_c2c.default(constant_pad_nd, [0, 1], 0, True)
      neg = -sub
      return (_fft_c2c, primals_1, neg)
upstream: null
