format: 3
title: conv3d with padding='same' and groups=2 then relu on NaN, inf or huge values with freezing in a module under no_grad returns 0, not nan
kind: value
severity: bug
signature: inductor/pattern _register_unary_fusion_lowering/value/extreme
replay: python -m fuzz replay crashes/value-conv3d-relu-512d2d.yaml
program:
  inputs:
    a: {dtype: float32, shape: [2, 1, 2, 2, 1], held: parameter, values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0,
        3.0, -3.0]}
    b: {dtype: float32, shape: [2], values: [1.0, 0.0]}
    x: {dtype: float32, shape: [1, 2, 1, 2, 1], values: [9.999999747378752e-05, -1.0, .nan, .nan]}
  around:
    - no_grad()
  body:
    - y1 = conv3d(x, a, b, padding='same', groups=2)
    - y2 = relu(y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  where: y2
  element: [0, 1, 0, 0, 0]
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 2 of 4
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: _register_unary_fusion_lowering (_inductor/fx_passes/mkldnn_fusion.py:484)
cured_by: [pattern _register_unary_fusion_lowering]
related:
  - dtype-div-to-1d7af2.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [_register_unary_fusion_lowering]
    harm: result
    needs: [extreme, freezing, module, particular values, under-no_grad, varied values]
    may_need: [dilation=, groups=, output_padding=, pad=, padding=, particular arguments, particular sizes,
      size 1, stride=, transposed=False]
    entry: _register_unary_fusion_lowering
    lines: {_register_unary_fusion_lowering/fn: [6, 7, 8, 9, 11, 12, 13, 15]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [_register_unary_fusion_lowering]
    harm: result
    needs: [extreme, freezing, module, particular values, under-no_grad, varied values]
    may_need: [dilation=, groups=, output_padding=, pad=, padding=, particular arguments, particular sizes,
      size 1, stride=, transposed=False]
    entry: _register_unary_fusion_lowering
    lines: {_register_unary_fusion_lowering/fn: [5, 6, 7, 8, 10, 11, 12, 14]}
triggers:
  - {ops: [conv3d, relu], traits: [extreme, freezing, module, under-no_grad]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
              {
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(3L); x2+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(3L)))
                          {
                              alignas(std::max(std::size_t(16), alignof(float))) float tmp17[16*16];
                              for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                              {
                                  auto tmp0 = x0;
                                  auto tmp1 = c10::convert<int64_t>(tmp0);
                                  auto tmp2 = static_cast<int64_t>(1);
                                  auto tmp3 = tmp1 < tmp2;
                                  auto tmp4 = x2;
                                  auto tmp5 = c10::convert<int64_t>(tmp4);
                                  auto tmp6 = at::vec::VectorizedN<int64_t,2>::arange(tmp5, 1);
                                  auto tmp7 = static_cast<int64_t>(2);
                                  auto tmp8 = at::vec::VectorizedN<int64_t,2>(tmp7);
                                  auto tmp9 = at::vec::VecMask<int64_t,2>(tmp6 < tmp8);
                                  auto tmp10 = at::vec::VecMask<float,1>::from(tmp3);
                                  auto tmp11 = tmp10 & tmp9;
                                  auto tmp12 = [&]
                                  {
                                      auto tmp13 = inductor_vec_mask_cast<float,1>(tmp11).template loadu<float,1>(in_ptr0 + static_cast<int64_t>(x2 + 2L*x1 + 2L*x1_inner));
                                      return tmp13;
                                  }
                                  ;
                                  auto tmp16 =
                                  [&]
                                  {
  ...
also_named:
  - inductor/pattern/_register_unary_fusion_lowering/result/a later call with other values,freezing,module,under-no_grad
other_programs:
  - title: conv3d with padding='same' and groups=2 then relu on NaN, inf or huge values with freezing
      in a module under no_grad returns 0, not nan
    kind: value
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [2, 1, 2, 2, 1], held: parameter, values: [-4.0, -1.0, 1.0, 0.0, 2.0,
            -2.0, 3.0, -3.0]}
        b: {dtype: float32, shape: [2], values: [1.0, 0.0]}
        x: {dtype: float32, shape: [1, 2, 1, 2, 1], values: [9.999999747378752e-05, -1.0, .nan, .nan]}
      around:
        - no_grad()
      body:
        - y1 = conv3d(x, a, b, padding='same', groups=2)
        - y2 = relu(y1)
      outputs: [y2]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      where: y2
      element: [0, 1, 0, 0, 0]
      eager: .nan
      compiled: 0.0
      float64: .nan
      wrong: 2 of 4
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _register_unary_fusion_lowering (_inductor/fx_passes/mkldnn_fusion.py:470)
    cured_by: [pattern _register_unary_fusion_lowering]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [_register_unary_fusion_lowering]
        harm: result
        needs: [extreme, freezing, module, particular values, under-no_grad, varied values]
        may_need: [dilation=, groups=, output_padding=, pad=, padding=, particular arguments, particular
            sizes, size 1, stride=, transposed=False]
        entry: _register_unary_fusion_lowering
        lines: {_register_unary_fusion_lowering/fn: [5, 6, 7, 8, 10, 11, 12, 14]}
    triggers:
      - {ops: [conv3d, relu], traits: [extreme, freezing, module, under-no_grad]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
                  {
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(3L); x2+=static_cast<int64_t>(8L))
                      {
                          {
                              if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(3L)))
                              {
                                  alignas(std::max(std::size_t(8), alignof(float))) float tmp17[8*8];
                                  for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                                  {
                                      auto tmp0 = x0;
                                      auto tmp1 = c10::convert<int64_t>(tmp0);
                                      auto tmp2 = static_cast<int64_t>(1);
                                      auto tmp3 = tmp1 < tmp2;
                                      auto tmp4 = x2;
                                      auto tmp5 = c10::convert<int64_t>(tmp4);
                                      auto tmp6 = at::vec::VectorizedN<int64_t,2>::arange(tmp5, 1);
                                      auto tmp7 = static_cast<int64_t>(2);
                                      auto tmp8 = at::vec::VectorizedN<int64_t,2>(tmp7);
                                      auto tmp9 = at::vec::VecMask<int64_t,2>(tmp6 < tmp8);
                                      auto tmp10 = at::vec::VecMask<float,1>::from(tmp3);
                                      auto tmp11 = tmp10 & tmp9;
                                      auto tmp12 = [&]
                                      {
                                          auto tmp13 = tmp11.template cast<float,1>().template loadu<float,1>(in_ptr0 + static_cast<int64_t>(x2 + 2L*x1 + 2L*x1_inner));
                                          return tmp13;
                                      }
                                      ;
                                      auto tmp16 =
                                      [&]
                                      {
      ...
  - title: conv2d with stride=1 then relu on a later call on NaN, inf or huge values with freezing in
      a module under no_grad returns 0, not nan
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2], values: [1.2182080745697021, -2.017892837524414, -1.6354668140411377,
            -2.686305284500122, -1.4647719860076904, -2.1840555667877197, -1.3489291667938232, -1.4420493841171265,
            -0.08269426971673965, 2.707063674926758, -0.5617994070053101, 0.21477431058883667, 2.6525001525878906,
            -1.865257740020752, 0.8681469559669495, -1.0763015747070312]}
        a: {dtype: float32, shape: [2, 2, 2, 1], held: parameter, values: [-0.29700183868408203, -1.8845664262771606,
            0.11366618424654007, -1.2693939208984375, -2.420616388320923, 0.6236778497695923, -1.1768144369125366,
            1.94230055809021]}
        b: {dtype: float32, shape: [2], values: [0.17660754919052124, -2.74255108833313]}
      around:
        - no_grad()
      body:
        - y1 = conv2d(x, a, b, stride=1)
        - y2 = relu(y1)
      outputs: [y2]
      later_calls:
        - inputs:
            x: {dtype: float32, shape: [2, 2, 2, 2], values: [3.4028234663852886e+38, -1.0, .inf, -0.0,
                -1.0, .nan, 0.5, .nan, .nan, 9.999999747378752e-05, .nan, -0.5, -3.4028234663852886e+38,
                -1.0, 2.5, 0.5]}
            b: {dtype: float32, shape: [2], values: [2.5, 0.0]}
          around:
            - no_grad()
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      call: 2
      where: y2
      element: [0, 0, 0, 1]
      eager: .nan
      compiled: 0.0
      float64: .nan
      wrong: 3 of 8
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    cured_by: [pattern _register_unary_fusion_lowering]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [_register_unary_fusion_lowering]
        harm: result
        needs: [a later call with other values, freezing, module, under-no_grad]
    triggers:
      - {ops: [conv2d, relu], traits: [a later call with other values, extreme, freezing, module, under-no_grad]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
                  {
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(4L); x2+=static_cast<int64_t>(16L))
                      {
                          {
                              if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(4L)))
                              {
                                  alignas(std::max(std::size_t(16), alignof(float))) float tmp1[16*16];
                                  for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                                  {
                                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 4L*x1 + 4L*x1_inner + 8L*x0), static_cast<int64_t>(4L));
                                      tmp0.store(tmp1 + static_cast<int64_t>(4L*x1_inner), static_cast<int64_t>(4L));
                                  }
                                  transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(4L),false>(tmp1, static_cast<int64_t>(4L), out_ptr0 + static_cast<int64_t>(x1 + 2L*x2 + 8L*x0), static_cast<int64_t>(2L));
                              }
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
      ...
upstream: null
# This join is model-labelled.
same_as: ['inductor/pattern/_register_unary_fusion_lowering/result/a later call with other values,freezing,module,under-no_grad']
