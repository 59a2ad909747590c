format: 3
title: 'gt then mul then where of a 0-d tensor with freezing in a module under no_grad raises NameError: name Constant is not defined'
kind: error
severity: bug
reason: 'NameError: name Constant is not defined in output_code.__call__ < compile_fx.wrapper'
signature: 'inductor/pattern/_register_leaky_relu_fusion_lowering/NameError: name Constant is not defined in output_code/0-d,freezing,module,other=0,under-no_grad'
replay: python -m fuzz replay crashes/error-mul-where-5c15b3.yaml
program:
  inputs:
    c: {dtype: float32, shape: [], held: buffer, values: [-1.0]}
    x: {dtype: float32, shape: [1, 1, 1, 1], values: [0.0]}
    a: {dtype: float32, shape: [1, 1, 1, 1], held: parameter, values: [1.0]}
    b: {dtype: float32, shape: [1], values: [-1.0]}
  around:
    - no_grad()
  body:
    - y1 = conv2d(x, a, b)
    - y2 = gt(y1, 0)
    - y3 = mul(y1, c)
    - y4 = where(y2, y1, y3)
  outputs: [y4]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  message: name 'Constant' is not defined
  frames: [output_code.__call__, compile_fx.wrapper]
  exception: NameError
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: inductor
blame: _register_leaky_relu_fusion_lowering (_inductor/fx_passes/mkldnn_fusion.py:519)
cured_by: [pattern _register_leaky_relu_fusion_lowering]
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [_register_leaky_relu_fusion_lowering]
    harm: error
    words: 'NameError: name Constant is not defined in output_code'
    gist: name Constant is not defined
    needs: [0-d, freezing, module, other=0, under-no_grad]
    may_need: [bool, dilation=, groups=, groups=1, other=, output_padding=, padding=, particular arguments,
      size 1, stride=, transposed=False]
triggers:
  - {ops: [conv2d, gt, mul, where], traits: [bool, freezing, module, under-no_grad]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |2-
      def call(self, args):
          arg2_1, arg3_1 = args
          args.clear()
          assert_size_stride_grouped((arg2_1, arg3_1), ((1, 1, 1, 1), (1, )), ((1, 1, 1, 1), (1, )), 'input')
          # Topologically Sorted Source Nodes: [y4], Original ATen: [aten.where]
          buf0 = torch.ops.mkldnn._convolution_pointwise.default(arg2_1, _frozen_param2, arg3_1, [0, 0], [1, 1], [1, 1], 1, 'leaky_relu', [Constant(dtype=torch.float32, device=device(type='cpu'), value=-1.0)], '')
          del arg2_1
          del arg3_1
          buf1 = buf0
          assert_tensor_metadata(buf1, (1, 1, 1, 1), (1, 1, 1, 1), torch.float32, "torch._inductor.fx_passes.functools.partial(<function _register_leaky_relu_fusion_lowering.<locals>.fn at 0x7f0a21ba6200>, Match(..., [arg2_1, _reorder_convolution_weight, arg3_1, [0, 0], [1, 1], [1, 1], 1, 'none', [], ''], {'negative_slope': arg1_1}))")
          assert_alignment(buf1, 16, "torch._inductor.fx_passes.functools.partial(<function _register_leaky_relu_fusion_lowering.<locals>.fn at 0x7f0a21ba6200>, Match(..., [arg2_1, _reorder_convolution_weight, arg3_1, [0, 0], [1, 1], [1, 1], 1, 'none', [], ''], {'negative_slope': arg1_1}))")
          return (buf1, )
upstream: null
