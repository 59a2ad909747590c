format: 3
title: 'conv2d with groups=32 then add then relu of a bfloat16 tensor with freezing in a module under no_grad raises RuntimeError: false INTERNAL ASSERT FAILED at BinaryOps.cpp:, please report a bug to PyTorch'
kind: error
severity: bug
reason: 'RuntimeError: false INTERNAL ASSERT FAILED at BinaryOps.cpp:N, please report a bug to PyTorch. Unsupported datatype for add_ in runtime_wrappers.__torch_dispatch__ < _compile.inner'
signature: 'inductor/pattern/_register_binary_unary_fusion_lowering/RuntimeError: false INTERNAL ASSERT FAILED at BinaryOps.cpp:N, please report a bug to in runtime_wrappers/freezing,half,module,under-no_grad'
replay: python -m fuzz replay crashes/error-add-relu-396d4d.yaml
program:
  inputs:
    b: {dtype: bfloat16, shape: [32], values: [14.0, 6.0, 5.0, -13.0, -12.0, 16.0, -4.0, 13.0, 4.0, -8.0,
        8.0, 15.0, 9.0, -2.0, -3.0, 3.0, 7.0, 11.0, 2.0, 12.0, -5.0, -7.0, -6.0, -9.0, -1.0, -10.0, -11.0,
        10.0, -14.0, 1.0, -15.0, 0.0]}
    a: {dtype: bfloat16, shape: [32, 1, 1, 1], held: buffer, values: [14.0, 6.0, 5.0, -13.0, -12.0, 16.0,
        -4.0, 13.0, 4.0, -8.0, 8.0, 15.0, 9.0, -2.0, -3.0, 3.0, 7.0, 11.0, 2.0, 12.0, -5.0, -7.0, -6.0,
        -9.0, -1.0, -10.0, -11.0, 10.0, -14.0, 1.0, -15.0, 0.0]}
    c: {dtype: bfloat16, shape: [1, 32, 1, 1], values: [-11.0, 8.0, 4.0, -12.0, -2.0, -8.0, -17.0, -9.0,
        7.0, -15.0, -6.0, 10.0, -4.0, 1.0, -16.0, 6.0, -14.0, -13.0, -1.0, -3.0, 3.0, 13.0, 11.0, 2.0,
        5.0, -5.0, -10.0, 9.0, 0.0, 12.0, 14.0, -7.0]}
    x: {dtype: bfloat16, shape: [1, 32, 1, 1], values: [-11.0, 8.0, 4.0, -12.0, -2.0, -8.0, -17.0, -9.0,
        7.0, -15.0, -6.0, 10.0, -4.0, 1.0, -16.0, 6.0, -14.0, -13.0, -1.0, -3.0, 3.0, 13.0, 11.0, 2.0,
        5.0, -5.0, -10.0, 9.0, 0.0, 12.0, 14.0, -7.0]}
  around:
    - no_grad()
  body:
    - y1 = conv2d(x, a, b, groups=32)
    - y2 = add(c, y1)
    - y3 = relu(y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  message: false INTERNAL ASSERT FAILED at "BinaryOps.cpp":840, please report a bug to PyTorch. Unsupported
    datatype for add_relu:c10::BFloat16
  frames: [runtime_wrappers.__torch_dispatch__, _compile.inner]
  exception: RuntimeError
  raised_in: __torch_dispatch__ (_functorch/_aot_autograd/runtime_wrappers.py)
first_wrong_stage: inductor
blame: _register_binary_unary_fusion_lowering (_inductor/fx_passes/mkldnn_fusion.py:787)
cured_by: [pattern _register_binary_unary_fusion_lowering]
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [_register_binary_unary_fusion_lowering]
    harm: error
    words: 'RuntimeError: false INTERNAL ASSERT FAILED at BinaryOps.cpp:N, please report a bug to in runtime_wrappers'
    gist: false INTERNAL ASSERT FAILED at BinaryOps.cpp:N, please report a bug to PyTorch. Unsupported
      datatype for add_relu:N::T
    needs: [freezing, half, module, under-no_grad]
    may_need: [dilation=, groups=, output_padding=, padding=, particular arguments, particular sizes,
      size 1, stride=, transposed=False]
  - release: 2.13.0+cpu
    stage: pattern
    parts: [_register_binary_unary_fusion_lowering]
    harm: error
    words: 'RuntimeError: false INTERNAL ASSERT FAILED at BinaryOps.cpp:N, please report a bug to in runtime_wrappers'
    gist: false INTERNAL ASSERT FAILED at BinaryOps.cpp:N, please report a bug to PyTorch. Unsupported
      datatype for add_relu:N::T
    needs: [freezing, half, module, under-no_grad]
    may_need: [dilation=, groups=, output_padding=, padding=, particular arguments, particular sizes,
      size 1, stride=, transposed=False]
triggers:
  - {ops: [conv2d, relu], traits: [freezing, half, module, under-no_grad]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |2-
      def call(self, args):
          arg1_1, arg2_1, arg3_1 = args
          args.clear()
          assert_size_stride_grouped((arg1_1, arg3_1, arg2_1), ((1, 32, 1, 1), (1, 32, 1, 1), (32, )), ((32, 1, 1, 1), (32, 1, 1, 1), (1, )), 'input')
          # Topologically Sorted Source Nodes: [y3], Original ATen: [aten.relu]
          buf0 = torch.ops.mkldnn._convolution_pointwise.binary(arg1_1, arg3_1, _frozen_param1, arg2_1, [0, 0], [1, 1], [1, 1], 32, 'add', 1.0, 'relu', [None], '')
          del arg1_1
          del arg2_1
          del arg3_1
          buf1 = buf0
          assert_tensor_metadata(buf1, (1, 32, 1, 1), (32, 1, 32, 32), torch.bfloat16, "torch._inductor.fx_passes.functools.partial(<function _register_binary_unary_fusion_lowering.<locals>.fn at 0x7f05b7ee53a0>, Match(..., [arg1_1, _reorder_convolution_weight, arg2_1, [0, 0], [1, 1], [1, 1], 32, 'none', [], ''], {'other': arg3_1}))")
          assert_alignment(buf1, 16, "torch._inductor.fx_passes.functools.partial(<function _register_binary_unary_fusion_lowering.<locals>.fn at 0x7f05b7ee53a0>, Match(..., [arg1_1, _reorder_convolution_weight, arg2_1, [0, 0], [1, 1], [1, 1], 32, 'none', [], ''], {'other': arg3_1}))")
          return (reinterpret_tensor(buf1, (1, 32, 1, 1), (32, 1, 1, 1), 0), )
upstream: null
