format: 3
title: conv3d with groups=6 then add with freezing in a module under no_grad writes -15, not 7
kind: mutation
severity: bug
signature: inductor/pattern _register_binary_unary_maybe_inplace_fusion_lowering/value
replay: python -m fuzz replay crashes/mutation-conv3d-add-0216aa.yaml
program:
  inputs:
    b: {dtype: float32, shape: [18], values: [-6.0, -5.0, 3.0, -1.0, 5.0, 4.0, 9.0, 2.0, 0.0, 1.0, -2.0,
        6.0, -3.0, -4.0, -7.0, 8.0, -8.0, 7.0]}
    c: {dtype: float32, shape: [1, 18, 1, 1, 1], held: buffer, values: [-4.0, -5.0, 5.0, -1.0, -10.0,
        -2.0, -8.0, 1.0, 3.0, -9.0, -7.0, -6.0, 6.0, 4.0, 2.0, -3.0, 7.0, 0.0]}
    x: {dtype: float32, shape: [1, 6, 1, 1, 1], values: [0.0, 1.0, 3.0, 2.0, -1.0, -2.0]}
    a: {dtype: float32, shape: [18, 1, 1, 1, 1], held: parameter, values: [-4.0, -5.0, 5.0, -1.0, -10.0,
        -2.0, -8.0, 1.0, 3.0, -9.0, -7.0, -6.0, 6.0, 4.0, 2.0, -3.0, 7.0, 0.0]}
  around:
    - no_grad()
  body:
    - y1 = conv3d(x, a, b, groups=6)
    - y2 = add(y1, c)
  outputs: [y2]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  where: c
  element: [16]
  eager: 7.0
  compiled: -15.0
  float64: 7.0
  wrong: 18 of 18
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: _register_binary_unary_maybe_inplace_fusion_lowering (_inductor/fx_passes/mkldnn_fusion.py:883)
cured_by: [pattern _register_binary_unary_maybe_inplace_fusion_lowering]
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [_register_binary_unary_maybe_inplace_fusion_lowering]
    harm: result
    needs: [freezing, module, under-no_grad]
    may_need: [dilation=, groups=, output_padding=, padding=, particular arguments, particular sizes,
      size 1, stride=, transposed=False]
    entry: _register_binary_unary_maybe_inplace_fusion_lowering
    lines: {_can_be_inplace: [1, 2, 3], _register_binary_unary_maybe_inplace_fusion_lowering/fn: [8, 9,
        13, 14, 15, 16, 17, 25, 26, 27, 28, 31, 32, 33, 36]}
triggers:
  - {ops: [conv3d], traits: [freezing, module, under-no_grad]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |2-
      def call(self, args):
          arg2_1, arg3_1 = args
          args.clear()
          assert_size_stride_grouped((arg2_1, arg3_1), ((1, 6, 1, 1, 1), (18, )), ((6, 1, 1, 1, 1), (1, )), 'input')
          # Topologically Sorted Source Nodes: [y2], Original ATen: [aten.add]
          torch.ops.mkldnn._convolution_pointwise_.binary(_frozen_param1, arg2_1, _frozen_param2, arg3_1, [0, 0, 0], [1, 1, 1], [1, 1, 1], 6, 'add', 1.0, None, [None], None)
          del arg2_1
          del arg3_1
          return (_frozen_param1, )
also_named:
  - inductor/pattern/_register_binary_unary_maybe_inplace_fusion_lowering/alias/freezing,module,under-no_grad
  - inductor/pattern/_register_binary_unary_maybe_inplace_fusion_lowering/requires_grad but no grad_fn
    in place of no gradient/freezing,module,pad=,size 1,under-no_grad
other_programs:
  - title: conv2d with padding='same' then add with freezing in a module under no_grad returns a tensor
      with requires_grad but no grad_fn
    kind: gradient
    severity: bug
    reason: requires_grad but no grad_fn in place of no gradient
    program:
      inputs:
        b: {dtype: float32, shape: [1], values: [1.0]}
        x: {dtype: float32, shape: [1, 2, 2, 2], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
        a: {dtype: float32, shape: [1, 2, 2, 1], held: attribute, values: [1.0, 2.0, 0.0, -1.0]}
        c: {dtype: float32, shape: [1, 1, 2, 2], requires_grad: true, held: parameter, values: [-3.0,
            -1.0, -2.0, 0.0]}
      around:
        - no_grad()
      body:
        - y1 = conv2d(x, a, b, padding='same')
        - y2 = add(y1, c)
      outputs: [y2]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: y2
      eager: no gradient
      compiled: requires_grad but no grad_fn
      aspect: history
    first_wrong_stage: inductor
    blame: _register_binary_unary_maybe_inplace_fusion_lowering (_inductor/fx_passes/mkldnn_fusion.py:883)
    cured_by: [pattern _register_binary_unary_maybe_inplace_fusion_lowering]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_register_binary_unary_maybe_inplace_fusion_lowering]
        harm: result
        words: requires_grad but no grad_fn in place of no gradient
        needs: [freezing, module, pad=, size 1, under-no_grad]
        may_need: [dilation=, groups=, groups=1, output_padding=, padding=, stride=, transposed=False]
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_register_binary_unary_maybe_inplace_fusion_lowering]
        harm: result
        words: requires_grad but no grad_fn in place of no gradient
        needs: [freezing, module, pad=, size 1, under-no_grad]
        may_need: [dilation=, groups=, groups=1, output_padding=, padding=, stride=, transposed=False]
    triggers:
      - {ops: [conv2d], traits: [freezing, module, under-no_grad]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(3L); x1+=static_cast<int64_t>(1L))
                  {
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(16L))
                      {
                          {
                              if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(2L)))
                              {
                                  alignas(std::max(std::size_t(16), alignof(float))) float tmp7[16*16];
                                  for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                                  {
                                      auto tmp0 = x1;
                                      auto tmp1 = c10::convert<int64_t>(tmp0);
                                      auto tmp2 = static_cast<int64_t>(2);
                                      auto tmp3 = tmp1 < tmp2;
                                      auto tmp4 = [&]
                                      {
                                          auto tmp5 = at::vec::VecMask<float,1>::from(tmp3).template loadu<float,1>(in_ptr0 + static_cast<int64_t>(x2 + 2L*x1 + 4L*x0 + 4L*x0_inner));
                                          return tmp5;
                                      }
                                      ;
                                      auto tmp6 = tmp3 ? tmp4() : at::vec::Vectorized<float>(static_cast<float>(0.0));
                                      tmp6.store(tmp7 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                  }
                                  transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(tmp7, static_cast<int64_t>(2L), out_ptr0 + static_cast<int64_t>(x0 + 2L*x2 + 4L*x1), static_cast<int64_t>(2L));
                              }
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
      ...
  - title: conv2d with dilation=2 then add with freezing in a module under no_grad returns its input,
      not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [1, 1, 2, 1], held: parameter, values: [-1.0, 0.0]}
        b: {dtype: float32, shape: [1], values: [1.0]}
        x: {dtype: float32, shape: [2, 1, 65, 1], values: {recipe: small-integers, seed: 2}}
        c: {dtype: float32, shape: [2, 1, 63, 1], held: parameter, values: {recipe: small-integers, seed: 3}}
      around:
        - no_grad()
      body:
        - y1 = conv2d(x, a, b, dilation=2)
        - y2 = add(c, y1)
      outputs: [y2]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: y2
      with: c
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: _register_binary_unary_maybe_inplace_fusion_lowering (_inductor/fx_passes/mkldnn_fusion.py:883)
    cured_by: [pattern _register_binary_unary_maybe_inplace_fusion_lowering]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_register_binary_unary_maybe_inplace_fusion_lowering]
        harm: alias
        needs: [freezing, module, under-no_grad]
        may_need: [dilation=, groups=, groups=1, output_padding=, padding=, particular arguments, particular
            sizes, particular values, size 1, stride=, transposed=False, varied values]
        entry: _register_binary_unary_maybe_inplace_fusion_lowering
        lines: {_can_be_inplace: [1, 2, 3], _register_binary_unary_maybe_inplace_fusion_lowering/fn: [
            8, 9, 13, 14, 15, 16, 17, 25, 26, 27, 28, 31, 32, 33, 36]}
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_register_binary_unary_maybe_inplace_fusion_lowering]
        harm: alias
        needs: [freezing, module, under-no_grad]
        may_need: [dilation=, groups=, groups=1, output_padding=, padding=, particular arguments, particular
            sizes, particular values, size 1, stride=, transposed=False, varied values]
        entry: _register_binary_unary_maybe_inplace_fusion_lowering
        lines: {_can_be_inplace: [1, 2, 3], _register_binary_unary_maybe_inplace_fusion_lowering/fn: [
            7, 8, 9, 10, 11, 12, 13, 21, 22, 23, 24, 27, 28, 29, 32]}
    triggers:
      - {ops: [conv2d], traits: [freezing, module, under-no_grad]}
    generated: |2-
          def call(self, args):
              arg2_1, arg3_1 = args
              args.clear()
              assert_size_stride_grouped((arg2_1, arg3_1), ((2, 1, 65, 1), (1, )), ((65, 65, 1, 1), (1, )), 'input')
              # Topologically Sorted Source Nodes: [y2], Original ATen: [aten.add]
              torch.ops.mkldnn._convolution_pointwise_.binary(_frozen_param1, arg2_1, _frozen_param2, arg3_1, [0, 0], [1, 1], [2, 2], 1, 'add', 1.0, None, [None], None)
              del arg2_1
              del arg3_1
              return (_frozen_param1, )
  - title: conv2d with dilation=2 then add with freezing in a module under no_grad writes 43, not -87
    kind: mutation
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [1, 1, 2, 1], held: parameter, values: [-1.0, 0.0]}
        b: {dtype: float32, shape: [1], values: [1.0]}
        x: {dtype: float32, shape: [2, 1, 65, 2], values: {recipe: small-integers, seed: 2}}
        c: {dtype: float32, shape: [2, 1, 63, 2], held: parameter, values: {recipe: small-integers, seed: 3}}
      around:
        - no_grad()
      body:
        - y1 = conv2d(x, a, b, dilation=2)
        - y2 = add(c, y1)
      outputs: [y2]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: c
      element: [243]
      eager: -87.0
      compiled: 43.0
      float64: -87.0
      wrong: 251 of 252
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _register_binary_unary_maybe_inplace_fusion_lowering (_inductor/fx_passes/mkldnn_fusion.py:883)
    cured_by: [pattern _register_binary_unary_maybe_inplace_fusion_lowering]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_register_binary_unary_maybe_inplace_fusion_lowering]
        harm: result
        needs: [freezing, module, under-no_grad]
        may_need: [dilation=, groups=, groups=1, output_padding=, padding=, particular arguments, particular
            sizes, size 1, stride=, transposed=False]
        entry: _register_binary_unary_maybe_inplace_fusion_lowering
        lines: {_can_be_inplace: [1, 2, 3], _register_binary_unary_maybe_inplace_fusion_lowering/fn: [
            8, 9, 13, 14, 15, 16, 17, 25, 26, 27, 28, 31, 32, 33, 36]}
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_register_binary_unary_maybe_inplace_fusion_lowering]
        harm: result
        needs: [freezing, module, under-no_grad]
        may_need: [dilation=, groups=, groups=1, output_padding=, padding=, particular arguments, particular
            sizes, size 1, stride=, transposed=False]
        entry: _register_binary_unary_maybe_inplace_fusion_lowering
        lines: {_can_be_inplace: [1, 2, 3], _register_binary_unary_maybe_inplace_fusion_lowering/fn: [
            7, 8, 9, 10, 11, 12, 13, 21, 22, 23, 24, 27, 28, 29, 32]}
    triggers:
      - {ops: [conv2d], traits: [freezing, module, under-no_grad]}
    generated: |2-
          def call(self, args):
              arg2_1, arg3_1 = args
              args.clear()
              assert_size_stride_grouped((arg2_1, arg3_1), ((2, 1, 65, 2), (1, )), ((130, 130, 2, 1), (1, )), 'input')
              # Topologically Sorted Source Nodes: [y2], Original ATen: [aten.add]
              torch.ops.mkldnn._convolution_pointwise_.binary(_frozen_param1, arg2_1, _frozen_param2, arg3_1, [0, 0], [1, 1], [2, 2], 1, 'add', 1.0, None, [None], None)
              del arg2_1
              del arg3_1
              return (_frozen_param1, )
upstream: null
# This join is model-labelled.
same_as:
  - inductor/pattern _register_binary_unary_maybe_inplace_fusion_lowering/value
  - 'inductor/pattern/_register_binary_unary_maybe_inplace_fusion_lowering/alias/freezing,module,under-no_grad'
  - 'inductor/pattern/_register_binary_unary_maybe_inplace_fusion_lowering/requires_grad but no grad_fn in place of no gradient/freezing,module,pad=,size 1,under-no_grad'
