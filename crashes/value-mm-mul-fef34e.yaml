format: 3
title: sub then mm then mul with enable_linear_binary_folding with freezing in a module under no_grad returns -10.5, not -21
kind: value
severity: bug
signature: inductor/pattern/folded_op/result/enable_linear_binary_folding,freezing,module,under-no_grad
replay: python -m fuzz replay crashes/value-mm-mul-fef34e.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2, 2], held: parameter, values: [-2.0, 1.0, 0.0, -1.0]}
    b: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
    c: {dtype: float32, shape: [2, 2], held: parameter, values: [-3.0, -1.0, -2.0, 0.0]}
  around:
    - no_grad()
  body:
    - y1 = mm(x, a)
    - y2 = sub(y1, 1.5)
    - y3 = mm(b, c)
    - y4 = mul(y3, 3.0)
  outputs: [y2, y4]
compile: {backend: inductor, device: cpu, options: {freezing: true, enable_linear_binary_folding: true}}
divergence:
  where: y4
  element: [0, 0]
  eager: -21.0
  compiled: -10.5
  float64: -21.0
  wrong: 3 of 4
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: binary_folding_init (_inductor/fx_passes/binary_folding.py:432)
cured_by: [pattern folded_op]
related:
  - error-neg-div-bdc3f8.yaml
  - error-mm-mul-7956f7.yaml
  - mutation-conv2d-mul-ee0eee.yaml
  - value-mm-div-974f9a.yaml
  - error-conv3d-16ff61.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [folded_op]
    harm: result
    needs: [enable_linear_binary_folding, freezing, module, under-no_grad]
    may_need: [dtype=, other=]
    entry: binary_folding_init
    lines: {binary_folding_init/_create_new_linear_node: [18, 19, 20, 21, 22, 24, 25, 26, 27, 29, 30,
        31, 32]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [folded_op]
    harm: result
    needs: [enable_linear_binary_folding, freezing, module, under-no_grad]
    may_need: [dtype=, other=]
    entry: binary_folding_init
    lines: {binary_folding_init/_create_new_linear_node: [17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29,
        30, 31]}
triggers:
  - {ops: [mm, mul, sub], traits: [enable_linear_binary_folding, freezing, module, under-no_grad]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg2_1, arg3_1):
      sub_tensor = self._frozen_param2
      permute_default_1 = self._frozen_param4
      _mkl_reorder_linear_weight_1 = self._frozen_param5
      permute_default = self._frozen_param6
      _mkl_reorder_linear_weight = self._frozen_param7
      _mkl_linear_1 = torch.ops.mkl._mkl_linear(arg2_1, _mkl_reorder_linear_weight_1, permute_default_1, sub_tensor, 2)
      _mkl_linear = torch.ops.mkl._mkl_linear(arg3_1, _mkl_reorder_linear_weight, permute_default, None, 2)
      return (_mkl_linear_1, _mkl_linear)
also_named:
  - 'inductor/pattern/convolution/RuntimeError: Cannot access data pointer of Tensor that doesnt have
    storage in output_code/freezing,half,module,under-no_grad'
  - 'inductor/pattern/folded_op/result/enable_linear_binary_folding,freezing,module,under-no_grad #9bdad5'
  - inductor/pattern/folded_op/result/freezing,half,module,under-no_grad
  - inductor/pattern/folded_op/result/freezing,module,under-no_grad
other_programs:
  - title: sub then conv2d then div with freezing in a module under no_grad returns -132, not -264
    kind: value
    severity: bug
    program:
      inputs:
        d: {dtype: float32, shape: [2, 2, 2, 2], held: parameter, values: [-4.0, -7.0, 5.0, -5.0, 4.0,
            6.0, 1.0, -8.0, 3.0, -6.0, -3.0, 2.0, 0.0, -1.0, -2.0, 7.0]}
        e: {dtype: float32, shape: [2], held: parameter, values: [0.0, 1.0]}
        x: {dtype: float32, shape: [2, 2, 2, 2, 2], values: [14.0, 6.0, 5.0, -13.0, -12.0, 16.0, -4.0,
            13.0, 4.0, -8.0, 8.0, 15.0, 9.0, -2.0, -3.0, 3.0, 7.0, 11.0, 2.0, 12.0, -5.0, -7.0, -6.0,
            -9.0, -1.0, -10.0, -11.0, 10.0, -14.0, 1.0, -15.0, 0.0]}
        a: {dtype: float32, shape: [2, 1, 1, 2, 1], held: attribute, values: [-3.0, -1.0, -2.0, 0.0]}
        b: {dtype: float32, shape: [2], held: buffer, values: [0.0, -1.0]}
        c: {dtype: float32, shape: [2, 2, 2, 2], values: [-1.0, 4.0, 6.0, 0.0, 5.0, 7.0, 8.0, -7.0, 2.0,
            -3.0, -6.0, -5.0, 3.0, -2.0, -4.0, 1.0]}
      around:
        - no_grad()
      body:
        - y1 = conv3d(x, a, b, groups=2)
        - y2 = sub(y1, -1.0)
        - y3 = conv2d(c, d, e)
        - y4 = div(y3, -0.5)
      outputs: [y2, y4]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: y4
      element: [0, 0, 0, 0]
      eager: -264.0
      compiled: -132.0
      float64: -264.0
      wrong: 4 of 4
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: binary_folding_init (_inductor/fx_passes/binary_folding.py:367)
    cured_by: [pattern folded_op]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [folded_op]
        harm: result
        needs: [freezing, module, under-no_grad]
        may_need: [dilation=, groups=, groups=1, other=, other=negative, output_padding=, padding=, particular
            arguments, particular sizes, size 1, stride=, transposed=False]
        entry: binary_folding_init
        lines: {binary_folding_init/_create_new_conv_node: [9, 10, 11, 12, 13, 15, 16, 17, 18, 20]}
    triggers:
      - {ops: [conv2d, conv3d, div, sub], traits: [freezing, module, under-no_grad]}
    generated: |-
      def forward(self, arg4_1, arg5_1):
          sub_tensor = self._frozen_param5
          _reorder_convolution_weight_1 = self._frozen_param8
          div_tensor_1 = self._frozen_param7
          _reorder_convolution_weight = self._frozen_param9
          _convolution_pointwise_default_1 = torch.ops.mkldnn._convolution_pointwise.default(arg4_1, _reorder_convolution_weight_1, sub_tensor, [0, 0, 0], [1, 1, 1], [1, 1, 1], 2, 'none', [], '')
          inductor_force_stride_order_default = torch.ops.prims.inductor_force_stride_order.default(_convolution_pointwise_default_1, (8, 4, 2, 2, 1))
          _convolution_pointwise_default = torch.ops.mkldnn._convolution_pointwise.default(arg5_1, _reorder_convolution_weight, div_tensor_1, [0, 0], [1, 1], [1, 1], 1, 'none', [], '')
          inductor_force_stride_order_default_1 = torch.ops.prims.inductor_force_stride_order.default(_convolution_pointwise_default, (2, 1, 1, 1))
          return (inductor_force_stride_order_default, inductor_force_stride_order_default_1)
  - title: mul then mm then div with enable_linear_binary_folding with freezing in a module under no_grad
      returns 5000, not 3.333
    kind: value
    severity: bug
    program:
      inputs:
        b: {dtype: float32, shape: [2, 1], held: buffer, values: [-1.0, -2.0]}
        x: {dtype: float32, shape: [2, 1], held: parameter, values: [-1.0, 0.0]}
        a: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
        c: {dtype: float32, shape: [2, 2], values: [-3.0, -1.0, -2.0, 0.0]}
        d: {dtype: float32, shape: [2, 2], held: parameter, values: [-1.0, 1.0, -2.0, 0.0]}
      around:
        - no_grad()
      body:
        - y1 = addmm(x, a, b)
        - y2 = mul(y1, 0.001)
        - y3 = mm(c, d)
        - y4 = div(y3, 1.5)
      outputs: [y4, y2]
    compile: {backend: inductor, device: cpu, options: {freezing: true, enable_linear_binary_folding: true}}
    divergence:
      where: y4
      element: [0, 0]
      eager: 3.3333332538604736
      compiled: 4999.99951171875
      float64: 3.3333333333333335
      wrong: 4 of 4
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: binary_folding_init (_inductor/fx_passes/binary_folding.py:464)
    cured_by: [pattern folded_op]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [folded_op]
        harm: result
        needs: [enable_linear_binary_folding, freezing, module, under-no_grad]
        may_need: [dtype=, other=]
        entry: binary_folding_init
        lines: {binary_folding_init/_check_linear_and_broadcast_op: [2], binary_folding_init/_create_new_linear_node: [
            4, 9, 51, 52, 53, 54, 55, 57, 58, 60, 61, 62, 63, 64]}
    triggers:
      - {ops: [addmm, div, mm, mul], traits: [enable_linear_binary_folding, freezing, module, under-no_grad]}
    generated: |-
      def forward(self, arg3_1, arg4_1):
          mul_tensor = self._frozen_param3
          mul_tensor_1 = self._frozen_param4
          permute_default = self._frozen_param6
          _mkl_reorder_linear_weight = self._frozen_param7
          _mkl_linear = torch.ops.mkl._mkl_linear(arg4_1, _mkl_reorder_linear_weight, permute_default, None, 2)
          addmm_default = torch.ops.aten.addmm.default(mul_tensor_1, arg3_1, mul_tensor)
          return (_mkl_linear, addmm_default)
  - title: 'conv3d then sub then conv3d of a bfloat16 tensor with freezing in a module under no_grad raises
      RuntimeError: Cannot access data pointer of Tensor that doesnt have storage'
    kind: error
    severity: bug
    reason: 'RuntimeError: Cannot access data pointer of Tensor that doesnt have storage in output_code.__call__
      < compile_fx.wrapper'
    program:
      inputs:
        b: {dtype: float32, shape: [1], held: parameter, values: [1.0]}
        x: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [0.0]}
        a: {dtype: float32, shape: [1, 1, 1, 1, 1], held: parameter, values: [1.0]}
        c: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], values: [-3.0]}
        d: {dtype: bfloat16, shape: [1, 1, 1, 1, 1], held: parameter, values: [0.0]}
      around:
        - no_grad()
      body:
        - y1 = conv3d(x, a, b)
        - y2 = sub(y1, 0.001)
        - y3 = conv3d(c, d)
        - y4 = add(y3, 0.001)
      outputs: [y2, y4]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      message: Cannot access data pointer of Tensor that doesn't have storage
      frames: [output_code.__call__, compile_fx.wrapper]
      exception: RuntimeError
      raised_in: __call__ (_inductor/output_code.py)
    first_wrong_stage: inductor
    blame: _register_weight_pack_pass (_inductor/fx_passes/mkldnn_fusion.py:1453)
    cured_by: [pattern convolution]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [convolution]
        harm: error
        words: 'RuntimeError: Cannot access data pointer of Tensor that doesnt have storage in output_code'
        gist: Cannot access data pointer of Tensor that doesnt have storage
        needs: [freezing, half, module, under-no_grad]
        may_need: [dilation=, groups=, groups=1, other=, output_padding=, padding=, size 1, stride=, transposed=False]
    triggers:
      - {ops: [conv3d, sub], traits: [freezing, half, module, under-no_grad]}
    generated: |-
      extern "C"  void  kernel(float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = static_cast<float>(0.9990000128746033);
                      out_ptr0[static_cast<int64_t>(0L)] = tmp0;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
      extern "C"  void  kernel(const at::BFloat16* in_ptr0,
                             const at::BFloat16* in_ptr1,
                             float* out_ptr0,
                             float* out_ptr1,
                             float* out_ptr2)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp1 = c10::convert<float>(tmp0);
                      out_ptr0[static_cast<int64_t>(0L)] = tmp1;
                  }
              }
          }
          {
              {
                  {
                      auto tmp0 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp1 = c10::convert<float>(tmp0);
                      out_ptr1[static_cast<int64_t>(0L)] = tmp1;
                  }
              }
      ...
  - title: conv1d with groups=2 then conv3d with padding='same' and groups=2 of a float16 tensor with
      freezing in a module under no_grad returns dtype float32, not float16
    kind: dtype
    severity: bug
    program:
      inputs:
        b: {dtype: float16, shape: [1, 4, 4, 4, 1], values: {recipe: small-integers, seed: 3}}
        x: {dtype: float32, shape: [4, 4, 1], values: [-3.0, -4.0, 6.0, 0.0, -9.0, -1.0, -7.0, 2.0, 4.0,
            -8.0, -6.0, -5.0, 5.0, 3.0, -2.0, 1.0]}
        c: {dtype: float16, shape: [2, 2, 2, 1, 2], held: parameter, values: [-3.0, -4.0, 6.0, 0.0, -9.0,
            -1.0, -7.0, 2.0, 4.0, -8.0, -6.0, -5.0, 5.0, 3.0, -2.0, 1.0]}
        a: {dtype: float32, shape: [2, 2, 1], held: buffer, values: [-3.0, -1.0, -2.0, 0.0]}
      around:
        - no_grad()
      body:
        - y1 = conv1d(x, a, groups=2)
        - y2 = add(y1, -100.0)
        - y3 = conv3d(b, c, padding='same', groups=2)
        - y4 = add(y3, 2.0)
      outputs: [y2, y4]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: y4
      eager: float16
      compiled: float32
    first_wrong_stage: inductor
    blame: binary_folding_init (_inductor/fx_passes/binary_folding.py:520)
    cured_by: [pattern folded_op]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [folded_op]
        harm: result
        needs: [freezing, half, module, under-no_grad]
        may_need: [dilation=, groups=, other=, other=negative, output_padding=, pad=, padding=, particular
            arguments, particular sizes, particular values, size 1, stride=, transposed=False, varied
            values]
        entry: binary_folding_init
        lines: {binary_folding_init/_check_conv_and_broadcast_op: [3, 6, 7, 9, 10, 11, 16, 19, 20, 24,
            26, 45, 48], binary_folding_init/_create_new_conv_node: [1, 5, 6, 7, 8, 9, 10, 11, 12, 13,
            15, 16, 17, 18, 20, 51], binary_folding_init/_is_foldable_pattern: [1, 2, 3, 4, 5, 17, 18],
          binary_folding_init/folded_op: [5, 6, 7, 8, 9, 10, 19, 20, 21, 25, 26, 27, 28, 34, 35, 43, 44,
            45], binary_folding_init/resize_scalar_or_tensor_to_shape: [1, 2, 3, 4, 6, 7, 8, 9, 10, 11,
            13, 14, 15, 16, 36]}
    triggers:
      - {ops: [conv1d, conv3d], traits: [freezing, half, module, under-no_grad]}
    generated: |-
      extern "C"  void  kernel(float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = x0;
                          auto tmp1 = c10::convert<int64_t>(tmp0);
                          auto tmp2 = static_cast<int64_t>(1);
                          auto tmp3 = tmp1 < tmp2;
                          auto tmp4 = static_cast<float>(-100.0);
                          auto tmp5 = tmp3 ? tmp4 : tmp4;
                          out_ptr0[static_cast<int64_t>(x0)] = tmp5;
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
      extern "C"  void  kernel(const at::Half* in_ptr0,
                             const at::Half* in_ptr1,
                             float* out_ptr0,
                             float* out_ptr1,
                             float* out_ptr2)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(5L); x1+=static_cast<int64_t>(1L))
                  {
                      #pragma GCC ivdep
      ...
  - title: conv2d then div then mm with enable_linear_binary_folding with freezing in a module under no_grad
      returns -5.5, not -8
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 1, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
        a: {dtype: float32, shape: [1, 1, 2, 1], held: parameter, values: [-1.0, 0.0]}
        b: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
        c: {dtype: float32, shape: [2, 2], held: parameter, values: [-3.0, -1.0, -2.0, 0.0]}
      around:
        - no_grad()
      body:
        - y1 = conv2d(x, a)
        - y2 = div(y1, 1.5)
        - y3 = mm(b, c)
        - y4 = add(y3, -1.0)
      outputs: [y2, y4]
    compile: {backend: inductor, device: cpu, options: {freezing: true, enable_linear_binary_folding: true}}
    divergence:
      where: y4
      element: [0, 0]
      eager: -8.0
      compiled: -5.5
      float64: -8.0
      wrong: 4 of 4
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: binary_folding_init (_inductor/fx_passes/binary_folding.py:503)
    cured_by: [pattern folded_op]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [folded_op]
        harm: result
        needs: [enable_linear_binary_folding, freezing, module, under-no_grad]
        may_need: [dilation=, dtype=, groups=, groups=1, other=, output_padding=, padding=, size 1, stride=,
          transposed=False]
        entry: binary_folding_init
        lines: {binary_folding_init/_check_conv_and_broadcast_op: [3, 6, 7, 9, 10, 11, 16, 19, 20, 24,
            26, 45, 48], binary_folding_init/_create_new_conv_node: [1, 5, 6, 7, 8, 22, 26, 27, 28, 29,
            30, 31, 32, 34, 35, 37, 38, 39, 51], binary_folding_init/_create_new_conv_node/<listcomp>: [
            0], binary_folding_init/_is_foldable_pattern: [18], binary_folding_init/folded_op: [26, 27,
            28]}
    triggers:
      - {ops: [conv2d, div, mm], traits: [enable_linear_binary_folding, freezing, module, under-no_grad]}
    generated: |-
      def forward(self, arg2_1, arg3_1):
          _reorder_convolution_weight = self._frozen_param4
          add_tensor = self._frozen_param3
          permute_default = self._frozen_param5
          _mkl_reorder_linear_weight = self._frozen_param6
          _convolution_pointwise_default = torch.ops.mkldnn._convolution_pointwise.default(arg2_1, _reorder_convolution_weight, None, [0, 0], [1, 1], [1, 1], 1, 'none', [], '')
          inductor_force_stride_order_default = torch.ops.prims.inductor_force_stride_order.default(_convolution_pointwise_default, (2, 2, 2, 1))
          _mkl_linear = torch.ops.mkl._mkl_linear(arg3_1, _mkl_reorder_linear_weight, permute_default, add_tensor, 2)
          inductor_force_stride_order_default_1 = torch.ops.prims.inductor_force_stride_order.default(_mkl_linear, (2, 1))
          return (inductor_force_stride_order_default, inductor_force_stride_order_default_1)
upstream: null
# This join is model-labelled.
same_as: ['inductor/pattern/convolution/RuntimeError: Cannot access data pointer of Tensor that doesnt
    have storage in output_code/freezing,half,module,under-no_grad', 'inductor/pattern/folded_op/result/enable_linear_binary_folding,freezing,module,under-no_grad',
  'inductor/pattern/folded_op/result/enable_linear_binary_folding,freezing,module,under-no_grad #9bdad5',
  'inductor/pattern/folded_op/result/freezing,half,module,under-no_grad', 'inductor/pattern/folded_op/result/freezing,module,under-no_grad']
