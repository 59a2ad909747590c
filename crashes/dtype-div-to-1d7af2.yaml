format: 3
title: clamp_max then div then to of a bfloat16 tensor with freezing in a module under no_grad returns dtype bfloat16, not float16
kind: dtype
severity: bug
signature: inductor/pattern/_register_unary_fusion_lowering/result/freezing,half,min=0,module,particular arguments,under-no_grad
replay: python -m fuzz replay crashes/dtype-div-to-1d7af2.yaml
program:
  inputs:
    x: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], values: [-1.0]}
    a: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], held: parameter, values: [0.0]}
    b: {dtype: bfloat16, shape: [1], values: [1.0]}
  around:
    - no_grad()
  body:
    - y1 = conv3d(x, a, b)
    - y2 = to(y1, float32)
    - y3 = add(y2, 3)
    - y4 = clamp_min(y3, 0)
    - y5 = clamp_max(y4, 6)
    - y6 = div(y5, 6)
    - y7 = to(y6, float16)
  outputs: [y7]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  where: y7
  eager: float16
  compiled: bfloat16
first_wrong_stage: inductor
blame: _register_unary_fusion_lowering (_inductor/fx_passes/mkldnn_fusion.py:484)
cured_by: [pattern _register_unary_fusion_lowering]
related:
  - error-mul-where-5c15b3.yaml
  - value-conv3d-relu-512d2d.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [_register_unary_fusion_lowering]
    harm: result
    needs: [freezing, half, min=0, module, particular arguments, under-no_grad]
    may_need: [dilation=, dtype=, groups=, groups=1, max=, min=, other=, output_padding=, padding=, particular
        values, size 1, stride=, transposed=False, varied values]
    entry: _register_unary_fusion_lowering
    lines: {_register_unary_fusion_lowering/fn: [6, 7, 8, 9, 11, 12, 13, 15]}
triggers:
  - {ops: [clamp_max, clamp_min, conv3d, div, to], traits: [freezing, half, module, under-no_grad]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |2-
      def call(self, args):
          arg1_1, arg2_1 = args
          args.clear()
          assert_size_stride_grouped((arg1_1, arg2_1), ((1, 1, 1, 1, 1), (1, )), ((1, 1, 1, 1, 1), (1, )), 'input')
          # Topologically Sorted Source Nodes: [y7], Original ATen: [aten._to_copy]
          buf0 = torch.ops.mkldnn._convolution_pointwise.default(arg1_1, _frozen_param2, arg2_1, [0, 0, 0], [1, 1, 1], [1, 1, 1], 1, 'hardsigmoid', [None], '')
          del arg1_1
          del arg2_1
          buf1 = buf0
          assert_tensor_metadata(buf1, (1, 1, 1, 1, 1), (1, 1, 1, 1, 1), torch.bfloat16, "torch._inductor.fx_passes.functools.partial(<function _register_unary_fusion_lowering.<locals>.fn at 0x7fd02ae7d440>, Match(..., [arg1_1, _reorder_convolution_weight, arg2_1, [0, 0, 0], [1, 1, 1], [1, 1, 1], 1, 'none', [], ''], {'to_float': torch.float32, 'to_fp16': torch.float16}))")
          assert_alignment(buf1, 16, "torch._inductor.fx_passes.functools.partial(<function _register_unary_fusion_lowering.<locals>.fn at 0x7fd02ae7d440>, Match(..., [arg1_1, _reorder_convolution_weight, arg2_1, [0, 0, 0], [1, 1, 1], [1, 1, 1], 1, 'none', [], ''], {'to_float': torch.float32, 'to_fp16': torch.float16}))")
          return (buf1, )
also_named:
  - inductor/pattern/_register_hardtanh_fusion_lowering/result/freezing,half,min=negative,module,under-no_grad
  - inductor/pattern/_register_hardtanh_fusion_lowering/result/freezing,half,module,under-no_grad
  - inductor/pattern/_register_leaky_relu_fusion_lowering/result/freezing,integer,module,other=0,under-no_grad
other_programs:
  - title: exp then div then to of a bfloat16 tensor with freezing in a module under no_grad returns dtype
      bfloat16, not float16
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], values: [-0.671875]}
        a: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], held: buffer, values: [0.44921875]}
      around:
        - no_grad()
      body:
        - y1 = conv3d(x, a)
        - y2 = to(y1, float32)
        - y3 = neg(y2)
        - y4 = exp(y3)
        - y5 = add(y4, 1)
        - y6 = div(y2, y5)
        - y7 = to(y6, float16)
      outputs: [y7]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: y7
      eager: float16
      compiled: bfloat16
    first_wrong_stage: inductor
    blame: _register_unary_fusion_lowering (_inductor/fx_passes/mkldnn_fusion.py:484)
    cured_by: [pattern _register_unary_fusion_lowering]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_register_unary_fusion_lowering]
        harm: result
        needs: [freezing, half, module, other=1, under-no_grad]
        may_need: [dilation=, dtype=, groups=, groups=1, other=, output_padding=, padding=, particular
            arguments, particular values, size 1, stride=, transposed=False, varied values]
        entry: _register_unary_fusion_lowering
        lines: {_register_unary_fusion_lowering/fn: [6, 7, 8, 9, 11, 12, 13, 15]}
    triggers:
      - {ops: [conv3d, div, exp, to], traits: [freezing, half, module, under-no_grad]}
    generated: |2-
          def call(self, args):
              arg1_1, = args
              args.clear()
              assert_size_stride(arg1_1, (1, 1, 1, 1, 1), (1, 1, 1, 1, 1), 'input')
              # Topologically Sorted Source Nodes: [y7], Original ATen: [aten._to_copy]
              buf0 = torch.ops.mkldnn._convolution_pointwise.default(arg1_1, _frozen_param2, None, [0, 0, 0], [1, 1, 1], [1, 1, 1], 1, 'swish', [None], '')
              del arg1_1
              buf1 = buf0
              assert_tensor_metadata(buf1, (1, 1, 1, 1, 1), (1, 1, 1, 1, 1), torch.bfloat16, "torch._inductor.fx_passes.functools.partial(<function _register_unary_fusion_lowering.<locals>.fn at 0x7f2934382e80>, Match(..., [arg1_1, _reorder_convolution_weight, None, [0, 0, 0], [1, 1, 1], [1, 1, 1], 1, 'none', [], ''], {'to_float': torch.float32, 'to_fp16': torch.float16}))")
              assert_alignment(buf1, 16, "torch._inductor.fx_passes.functools.partial(<function _register_unary_fusion_lowering.<locals>.fn at 0x7f2934382e80>, Match(..., [arg1_1, _reorder_convolution_weight, None, [0, 0, 0], [1, 1, 1], [1, 1, 1], 1, 'none', [], ''], {'to_float': torch.float32, 'to_fp16': torch.float16}))")
              return (buf1, )
  - title: clamp_min then clamp_max then to of a bfloat16 tensor with freezing in a module under no_grad
      returns dtype bfloat16, not float16
    kind: dtype
    severity: bug
    program:
      inputs:
        b: {dtype: bfloat16, shape: [1], values: [1.0]}
        x: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [0.0]}
        a: {dtype: bfloat16, shape: [1, 1, 1, 1], held: parameter, values: [1.0]}
      around:
        - no_grad()
      body:
        - y1 = conv2d(x, a, b)
        - y2 = to(y1, float32)
        - y3 = clamp_min(y2, -2.0)
        - y4 = clamp_max(y3, 1)
        - y5 = to(y4, float16)
      outputs: [y5]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: y5
      eager: float16
      compiled: bfloat16
    first_wrong_stage: inductor
    blame: _register_hardtanh_fusion_lowering (_inductor/fx_passes/mkldnn_fusion.py:560)
    cured_by: [pattern _register_hardtanh_fusion_lowering]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_register_hardtanh_fusion_lowering]
        harm: result
        needs: [freezing, half, min=negative, module, under-no_grad]
        may_need: [dilation=, dtype=, groups=, groups=1, max=, min=, output_padding=, padding=, particular
            arguments, particular values, size 1, stride=, transposed=False, varied values]
        entry: _register_hardtanh_fusion_lowering
        lines: {_register_hardtanh_fusion_lowering/fn: [17, 18, 20, 21, 23]}
    triggers:
      - {ops: [clamp_max, clamp_min, conv2d, to], traits: [freezing, half, module, under-no_grad]}
    generated: |2-
          def call(self, args):
              arg1_1, arg2_1 = args
              args.clear()
              assert_size_stride_grouped((arg1_1, arg2_1), ((1, 1, 1, 1), (1, )), ((1, 1, 1, 1), (1, )), 'input')
              # Topologically Sorted Source Nodes: [y5], Original ATen: [aten._to_copy]
              buf0 = torch.ops.mkldnn._convolution_pointwise.default(arg1_1, _frozen_param2, arg2_1, [0, 0], [1, 1], [1, 1], 1, 'hardtanh', [-2.0, 1], '')
              del arg1_1
              del arg2_1
              buf1 = buf0
              assert_tensor_metadata(buf1, (1, 1, 1, 1), (1, 1, 1, 1), torch.bfloat16, "torch._inductor.fx_passes.functools.partial(<function _register_hardtanh_fusion_lowering.<locals>.fn at 0x7ff63b588860>, Match(..., [arg1_1, _reorder_convolution_weight, arg2_1, [0, 0], [1, 1], [1, 1], 1, 'none', [], ''], {'to_float': torch.float32, 'min_value': -2.0, 'max_value': 1, 'to_fp16': torch.float16}))")
              assert_alignment(buf1, 16, "torch._inductor.fx_passes.functools.partial(<function _register_hardtanh_fusion_lowering.<locals>.fn at 0x7ff63b588860>, Match(..., [arg1_1, _reorder_convolution_weight, arg2_1, [0, 0], [1, 1], [1, 1], 1, 'none', [], ''], {'to_float': torch.float32, 'min_value': -2.0, 'max_value': 1, 'to_fp16': torch.float16}))")
              return (buf1, )
  - title: mul then where then to of an int8 tensor with freezing in a module under no_grad returns dtype
      int8, not float16
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: int8, shape: [1, 1, 1, 1], values: [-1]}
        a: {dtype: int8, shape: [1, 1, 1, 1], held: buffer, values: [0]}
      around:
        - no_grad()
      body:
        - y1 = conv2d(x, a)
        - y2 = to(y1, float32)
        - y3 = gt(y2, 0)
        - y4 = mul(y2, 2.0)
        - y5 = where(y3, y2, y4)
        - y6 = to(y5, float16)
      outputs: [y6]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: y6
      eager: float16
      compiled: int8
    first_wrong_stage: inductor
    blame: _register_leaky_relu_fusion_lowering (_inductor/fx_passes/mkldnn_fusion.py:507)
    cured_by: [pattern _register_leaky_relu_fusion_lowering]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_register_leaky_relu_fusion_lowering]
        harm: result
        needs: [freezing, integer, module, other=0, under-no_grad]
        may_need: [bool, dilation=, dtype=, groups=, groups=1, other=, output_padding=, padding=, particular
            arguments, particular values, size 1, stride=, transposed=False, varied values]
        entry: _register_leaky_relu_fusion_lowering
        lines: {_register_leaky_relu_fusion_lowering/fn: [12, 13, 15, 16, 18]}
    triggers:
      - {ops: [conv2d, gt, mul, to, where], traits: [bool, freezing, integer, module, under-no_grad]}
    generated: |2-
          def call(self, args):
              arg1_1, = args
              args.clear()
              assert_size_stride(arg1_1, (1, 1, 1, 1), (1, 1, 1, 1), 'input')
              # Topologically Sorted Source Nodes: [y6], Original ATen: [aten._to_copy]
              buf0 = torch.ops.mkldnn._convolution_pointwise.default(arg1_1, _frozen_param1, None, [0, 0], [1, 1], [1, 1], 1, 'leaky_relu', [2.0], '')
              del arg1_1
              buf1 = buf0
              assert_tensor_metadata(buf1, (1, 1, 1, 1), (1, 1, 1, 1), torch.int8, "torch._inductor.fx_passes.functools.partial(<function _register_leaky_relu_fusion_lowering.<locals>.fn at 0x7f621d383ba0>, Match(..., [arg1_1, _reorder_convolution_weight, None, [0, 0], [1, 1], [1, 1], 1, 'none', [], ''], {'to_float': torch.float32, 'negative_slope': 2.0, 'to_fp16': torch.float16}))")
              assert_alignment(buf1, 16, "torch._inductor.fx_passes.functools.partial(<function _register_leaky_relu_fusion_lowering.<locals>.fn at 0x7f621d383ba0>, Match(..., [arg1_1, _reorder_convolution_weight, None, [0, 0], [1, 1], [1, 1], 1, 'none', [], ''], {'to_float': torch.float32, 'negative_slope': 2.0, 'to_fp16': torch.float16}))")
              return (buf1, )
  - title: mul then where then to of a bfloat16 tensor with freezing in a module under no_grad returns
      dtype bfloat16, not float16
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: bfloat16, shape: [1, 1, 1, 1], values: [0.2314453125]}
        a: {dtype: bfloat16, shape: [1, 1, 1, 1], held: parameter, values: [1.4921875]}
      around:
        - no_grad()
      body:
        - y1 = conv2d(x, a, stride=[3, 2])
        - y2 = to(y1, float32)
        - y3 = gt(y2, 0)
        - y4 = mul(y2, -0.5)
        - y5 = where(y3, y2, y4)
        - y6 = to(y5, float16)
      outputs: [y6]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: y6
      eager: float16
      compiled: bfloat16
    first_wrong_stage: inductor
    blame: _register_leaky_relu_fusion_lowering (_inductor/fx_passes/mkldnn_fusion.py:507)
    cured_by: [pattern _register_leaky_relu_fusion_lowering]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_register_leaky_relu_fusion_lowering]
        harm: result
        needs: [freezing, half, module, other=0, under-no_grad]
        may_need: [bool, dilation=, dtype=, groups=, groups=1, other=, output_padding=, padding=, particular
            arguments, particular values, size 1, stride=, transposed=False, varied values]
        entry: _register_leaky_relu_fusion_lowering
        lines: {_register_leaky_relu_fusion_lowering/fn: [12, 13, 15, 16, 18]}
    triggers:
      - {ops: [conv2d, gt, mul, to, where], traits: [bool, freezing, half, module, under-no_grad]}
    generated: |2-
          def call(self, args):
              arg1_1, = args
              args.clear()
              assert_size_stride(arg1_1, (1, 1, 1, 1), (1, 1, 1, 1), 'input')
              # Topologically Sorted Source Nodes: [y6], Original ATen: [aten._to_copy]
              buf0 = torch.ops.mkldnn._convolution_pointwise.default(arg1_1, _frozen_param2, None, [0, 0], [3, 2], [1, 1], 1, 'leaky_relu', [-0.5], '')
              del arg1_1
              buf1 = buf0
              assert_tensor_metadata(buf1, (1, 1, 1, 1), (1, 1, 1, 1), torch.bfloat16, "torch._inductor.fx_passes.functools.partial(<function _register_leaky_relu_fusion_lowering.<locals>.fn at 0x7f997ac7fa60>, Match(..., [arg1_1, _reorder_convolution_weight, None, [0, 0], [3, 2], [1, 1], 1, 'none', [], ''], {'to_float': torch.float32, 'negative_slope': -0.5, 'to_fp16': torch.float16}))")
              assert_alignment(buf1, 16, "torch._inductor.fx_passes.functools.partial(<function _register_leaky_relu_fusion_lowering.<locals>.fn at 0x7f997ac7fa60>, Match(..., [arg1_1, _reorder_convolution_weight, None, [0, 0], [3, 2], [1, 1], 1, 'none', [], ''], {'to_float': torch.float32, 'negative_slope': -0.5, 'to_fp16': torch.float16}))")
              return (buf1, )
  - title: clamp_min then clamp_max then to of a bfloat16 tensor with freezing in a module under no_grad
      returns dtype bfloat16, not float16
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: bfloat16, shape: [2, 2, 2, 2, 2], values: [8.0, -2.0, -14.0, -5.0, -10.0, 3.0, -12.0,
            -15.0, 9.0, 7.0, -9.0, 13.0, -6.0, -13.0, -8.0, 10.0, -3.0, 6.0, 4.0, -4.0, -16.0, -11.0,
            1.0, -17.0, 14.0, 5.0, 2.0, -7.0, -1.0, 11.0, 12.0, 0.0]}
        a: {dtype: bfloat16, shape: [2, 1, 1, 1, 2], held: parameter, values: [-2.0, 1.0, 0.0, -1.0]}
        b: {dtype: bfloat16, shape: [2], values: [1.0, 0.0]}
      around:
        - no_grad()
      body:
        - y1 = conv3d(x, a, b, groups=2)
        - y2 = to(y1, float32)
        - y3 = clamp_min(y2, 1)
        - y4 = clamp_max(y3, 3.0)
        - y5 = to(y4, float16)
      outputs: [y5]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: y5
      eager: float16
      compiled: bfloat16
    first_wrong_stage: inductor
    blame: _register_hardtanh_fusion_lowering (_inductor/fx_passes/mkldnn_fusion.py:560)
    cured_by: [pattern _register_hardtanh_fusion_lowering]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_register_hardtanh_fusion_lowering]
        harm: result
        needs: [freezing, half, module, under-no_grad]
        may_need: [dilation=, dtype=, groups=, max=, min=, output_padding=, padding=, particular arguments,
          particular sizes, particular values, size 1, stride=, transposed=False, varied values]
        entry: _register_hardtanh_fusion_lowering
        lines: {_register_hardtanh_fusion_lowering/fn: [17, 18, 20, 21, 23]}
    triggers:
      - {ops: [clamp_max, clamp_min, conv3d, to], traits: [freezing, half, module, under-no_grad]}
    generated: |-
      extern "C"  void  kernel(const at::BFloat16* in_ptr0,
                             at::BFloat16* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
                  {
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(8L); x2+=static_cast<int64_t>(16L))
                      {
                          {
                              if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(8L)))
                              {
                                  alignas(std::max(std::size_t(16), alignof(at::BFloat16))) at::BFloat16 tmp1[16*16];
                                  for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                                  {
                                      auto tmp0 = at::vec::Vectorized<at::BFloat16>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 8L*x1 + 8L*x1_inner + 16L*x0), static_cast<int64_t>(8L));
                                      tmp0.store(tmp1 + static_cast<int64_t>(8L*x1_inner), static_cast<int64_t>(8L));
                                  }
                                  transpose_mxn<at::BFloat16,static_cast<int64_t>(2L),static_cast<int64_t>(8L),false>(tmp1, static_cast<int64_t>(8L), out_ptr0 + static_cast<int64_t>(x1 + 2L*x2 + 16L*x0), static_cast<int64_t>(2L));
                              }
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
      extern "C"  void  kernel(const at::BFloat16* in_ptr0,
                             at::BFloat16* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
      ...
upstream: null
# This join is model-labelled.
same_as: ['inductor/pattern/_register_hardtanh_fusion_lowering/result/freezing,half,min=negative,module,under-no_grad',
  'inductor/pattern/_register_hardtanh_fusion_lowering/result/freezing,half,module,under-no_grad', 'inductor/pattern/_register_leaky_relu_fusion_lowering/result/freezing,integer,module,other=0,under-no_grad']
