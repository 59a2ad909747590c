format: 3
title: floor div returns 10, not 9
kind: value
severity: bug
signature: inductor/lowering aten.div.Tensor_mode/value
replay: python -m fuzz replay crashes/value-div-03e6bf.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [1.0]}
    a: {dtype: float32, shape: [1], values: [0.10000000149011612]}
  body:
    - y = div(x, a, rounding_mode='floor')
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0]
  eager: 9.0
  compiled: 10.0
  float64: 9.0
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: _floor_div_floating, in the lowering of aten.div.Tensor_mode (_inductor/lowering.py:8326)
cured_by: [lowering aten.div.Tensor_mode]
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.div]
    harm: result
    needs: [particular values, rounding_mode=floor, varied values]
    entry: div_mode
    lines: {_floor_div_floating: [4, 5, 6, 7, 9, 31], _floor_div_floating/fn: [1, 2, 3, 4, 5, 10, 15,
        16, 17, 19, 20], div_mode: [2, 3, 7, 8, 16]}
  - release: 2.13.0+cpu
    stage: lowering
    parts: [aten.div]
    harm: result
    needs: [particular values, rounding_mode=floor, varied values]
    entry: div_mode
    lines: {_div_rn: [2], div_mode: [2, 3, 7, 8, 13]}
triggers:
  - {ops: [div], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                  auto tmp2 = tmp0 / tmp1;
                  auto tmp3 = std::floor(tmp2);
                  auto tmp4 = std::isinf(tmp0);
                  auto tmp5 = !tmp4;
                  auto tmp6 = std::isnan(tmp0);
                  auto tmp7 = !tmp6;
                  auto tmp8 = tmp5 && tmp7;
                  auto tmp9 = static_cast<float>(0.0);
                  auto tmp10 = tmp1 != tmp9;
                  auto tmp11 = tmp4 && tmp10;
                  auto tmp12 = tmp0 != tmp9;
                  auto tmp13 = tmp8 && tmp12;
                  auto tmp14 = std::isinf(tmp1);
                  auto tmp15 = tmp0 < tmp9;
                  auto tmp16 = tmp1 < tmp9;
                  auto tmp17 = tmp15 != tmp16;
                  auto tmp18 = tmp14 && tmp17;
                  auto tmp19 = tmp13 && tmp18;
                  auto tmp20 = static_cast<float>(-1.0);
                  auto tmp21 = tmp19 ? tmp20 : tmp3;
                  auto tmp22 = std::numeric_limits<float>::quiet_NaN();
                  auto tmp23 = tmp11 ? tmp22 : tmp21;
                  out_ptr0[static_cast<int64_t>(0L)] = tmp23;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/value/floor_divide/extreme
  - triton-interpreter/triton/value/floor_divide/extreme
other_programs:
  - title: floor div returns 10, not 9
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [1.0]}
        a: {dtype: float32, shape: [1], values: [0.10000000149011612]}
      body:
        - y = div(x, a, rounding_mode='floor')
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: 9.0
      compiled: 10.0
      float64: 9.0
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _floor_div_floating, in the lowering of aten.div.Tensor_mode (_inductor/lowering.py:8326)
    cured_by: [lowering aten.div.Tensor_mode]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [aten.div]
        harm: result
        needs: [particular values, rounding_mode=floor, varied values]
        entry: div_mode
        lines: {_floor_div_floating: [4, 5, 6, 7, 9, 31], _floor_div_floating/fn: [1, 2, 3, 4, 5, 10,
            15, 16, 17, 19, 20], div_mode: [2, 3, 7, 8, 16]}
      - release: 2.13.0+cpu
        stage: lowering
        parts: [aten.div]
        harm: result
        needs: [particular values, rounding_mode=floor, varied values]
        entry: div_mode
        lines: {_div_rn: [2], div_mode: [2, 3, 7, 8, 13]}
    triggers:
      - {ops: [div], traits: []}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp2 = tmp0 / tmp1;
                      auto tmp3 = std::floor(tmp2);
                      auto tmp4 = std::isinf(tmp0);
                      auto tmp5 = !tmp4;
                      auto tmp6 = std::isnan(tmp0);
                      auto tmp7 = !tmp6;
                      auto tmp8 = tmp5 && tmp7;
                      auto tmp9 = static_cast<float>(0.0);
                      auto tmp10 = tmp1 != tmp9;
                      auto tmp11 = tmp4 && tmp10;
                      auto tmp12 = tmp0 != tmp9;
                      auto tmp13 = tmp8 && tmp12;
                      auto tmp14 = std::isinf(tmp1);
                      auto tmp15 = tmp0 < tmp9;
                      auto tmp16 = tmp1 < tmp9;
                      auto tmp17 = tmp15 != tmp16;
                      auto tmp18 = tmp14 && tmp17;
                      auto tmp19 = tmp13 && tmp18;
                      auto tmp20 = static_cast<float>(-1.0);
                      auto tmp21 = tmp19 ? tmp20 : tmp3;
                      auto tmp22 = std::numeric_limits<float>::quiet_NaN();
                      auto tmp23 = tmp11 ? tmp22 : tmp21;
                      out_ptr0[static_cast<int64_t>(0L)] = tmp23;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: floor div on NaN, inf or huge values returns -0, not -1
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [1.1754943508222875e-38]}
        a: {dtype: float32, shape: [1], values: [-3.4028234663852886e+38]}
      body:
        - y = div(x, a, rounding_mode='floor')
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: -1.0
      compiled: -0.0
      float64: -1.0
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _floor_div_floating, in the lowering of aten.div.Tensor_mode (_inductor/lowering.py:8326)
    cured_by: [lowering aten.div.Tensor_mode]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [aten.div]
        harm: result
        needs: [extreme, particular values, rounding_mode=floor, varied values]
        entry: div_mode
        lines: {_floor_div_floating: [4, 5, 6, 7, 9, 31], _floor_div_floating/fn: [1, 2, 3, 4, 5, 10,
            15, 16, 17, 19, 20], div_mode: [2, 3, 7, 8, 16]}
      - release: 2.13.0+cpu
        stage: lowering
        parts: [aten.div]
        harm: result
        needs: [extreme, particular values, rounding_mode=floor, varied values]
        entry: div_mode
        lines: {_div_rn: [2], div_mode: [2, 3, 7, 8, 13]}
    triggers:
      - {ops: [div], traits: [extreme]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp2 = tmp0 / tmp1;
                      auto tmp3 = std::floor(tmp2);
                      auto tmp4 = std::isinf(tmp0);
                      auto tmp5 = !tmp4;
                      auto tmp6 = std::isnan(tmp0);
                      auto tmp7 = !tmp6;
                      auto tmp8 = tmp5 && tmp7;
                      auto tmp9 = static_cast<float>(0.0);
                      auto tmp10 = tmp1 != tmp9;
                      auto tmp11 = tmp4 && tmp10;
                      auto tmp12 = tmp0 != tmp9;
                      auto tmp13 = tmp8 && tmp12;
                      auto tmp14 = std::isinf(tmp1);
                      auto tmp15 = tmp0 < tmp9;
                      auto tmp16 = tmp1 < tmp9;
                      auto tmp17 = tmp15 != tmp16;
                      auto tmp18 = tmp14 && tmp17;
                      auto tmp19 = tmp13 && tmp18;
                      auto tmp20 = static_cast<float>(-1.0);
                      auto tmp21 = tmp19 ? tmp20 : tmp3;
                      auto tmp22 = std::numeric_limits<float>::quiet_NaN();
                      auto tmp23 = tmp11 ? tmp22 : tmp21;
                      out_ptr0[static_cast<int64_t>(0L)] = tmp23;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: floor div on NaN, inf or huge values returns -0, not -1
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [3, 3, 3], values: [.nan, 2.5, 0.0, -.inf, 0.0, 1.1754943508222875e-38,
            2.0, -3.4028234663852886e+38, 0.0, 3.4028234663852886e+38, -1.0, 2.0, 0.5, -3.4028234663852886e+38,
            -0.5, 1.0, 0.5, -0.0, 0.0, .nan, -0.0, 0.5, 0.0, -0.5, -0.0, .nan, -0.0]}
        a: {dtype: float32, shape: [3, 1, 1], values: [-3.4028234663852886e+38, -1.0, 1.0]}
      body:
        - y = div(x, a, rounding_mode='floor')
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0, 1, 2]
      eager: -1.0
      compiled: -0.0
      float64: -1.0
      wrong: 1 of 27
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _floor_div_floating, in the lowering of aten.div.Tensor_mode (_inductor/lowering.py:8326)
    cured_by: [lowering aten.div.Tensor_mode]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [aten.div]
        harm: result
        needs: [extreme, particular values, rounding_mode=floor, varied values]
        may_need: [size 1]
        entry: div_mode
        lines: {_floor_div_floating: [4, 5, 6, 7, 9, 31], _floor_div_floating/fn: [1, 2, 3, 4, 5, 10,
            15, 16, 17, 19, 20], div_mode: [2, 3, 7, 8, 16]}
      - release: 2.13.0+cpu
        stage: lowering
        parts: [aten.div]
        harm: result
        needs: [extreme, particular values, rounding_mode=floor, varied values]
        may_need: [size 1]
        entry: div_mode
        lines: {_div_rn: [2], div_mode: [2, 3, 7, 8, 13]}
    triggers:
      - {ops: [div], traits: [extreme]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(9L); x1+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(9L)))
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 9L*x0), static_cast<int64_t>(9L));
                              auto tmp1 = in_ptr1[static_cast<int64_t>(x0)];
                              auto tmp2 = at::vec::Vectorized<float>(tmp1);
                              auto tmp3 = tmp0 / tmp2;
                              auto tmp4 = tmp3.floor();
                              auto tmp5 =
                              [&]()
                              {
                                  __at_align__ std::array<float, 16> tmpbuf0;
                                  tmp0.store(tmpbuf0.data(), static_cast<int64_t>(9L));
                                  __at_align__ std::array<bool, 16> tmpbuf_out;
                                  for (int i = 0; i < static_cast<int64_t>(9L); i++)
                                  {
                                      tmpbuf_out[i] = std::isinf(tmpbuf0[i]);
                                  }
                                  return at::vec::VecMask<float,1>::from(tmpbuf_out.data(), static_cast<int64_t>(9L));
                              }
                              ()
                              ;
                              auto tmp6 = ~tmp5;
                              auto tmp7 =
                              [&]()
                              {
                                  __at_align__ std::array<float, 16> tmpbuf0;
                                  tmp0.store(tmpbuf0.data(), static_cast<int64_t>(9L));
      ...
  - title: floor div on NaN, inf or huge values returns inf, not nan
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [3, 3, 3], values: [.nan, 2.5, 0.0, -.inf, 0.0, 1.1754943508222875e-38,
            2.0, -3.4028234663852886e+38, 0.0, 3.4028234663852886e+38, -1.0, 2.0, 0.5, -3.4028234663852886e+38,
            -0.5, 1.0, 0.5, -0.0, 0.0, .nan, -0.0, 0.5, 0.0, -0.5, -0.0, .nan, -0.0]}
        a: {dtype: float32, shape: [3, 1, 1], values: [-3.4028234663852886e+38, -1.0, 1.0]}
      body:
        - y = div(x, a, rounding_mode='floor')
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0, 1, 0]
      eager: .nan
      compiled: .inf
      float64: .nan
      wrong: 2 of 27
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: div_mode, in the lowering of aten.div.Tensor_mode (_inductor/lowering.py:7370)
    cured_by: [lowering aten.div.Tensor_mode]
    diagnoses:
      - release: 2.13.0+cpu
        stage: lowering
        parts: [aten.div]
        harm: result
        needs: [extreme, particular values, rounding_mode=floor, varied values]
        may_need: [size 1]
        entry: div_mode
        lines: {_div_rn: [2], div_mode: [2, 3, 7, 8, 13]}
    triggers:
      - {ops: [div], traits: [extreme]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(9L); x1+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0) && x1 < static_cast<int64_t>(8L)))
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 9L*x0), static_cast<int64_t>(8));
                              auto tmp1 = in_ptr1[static_cast<int64_t>(x0)];
                              auto tmp2 = at::vec::Vectorized<float>(tmp1);
                              auto tmp3 = tmp0 / tmp2;
                              auto tmp4 = tmp3.floor();
                              tmp4.store(out_ptr0 + static_cast<int64_t>(x1 + 9L*x0));
                          }
                          if(C10_UNLIKELY(x1 >= static_cast<int64_t>(8L) && x1 < static_cast<int64_t>(9L)))
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 9L*x0), static_cast<int64_t>(1L));
                              auto tmp1 = in_ptr1[static_cast<int64_t>(x0)];
                              auto tmp2 = at::vec::Vectorized<float>(tmp1);
                              auto tmp3 = tmp0 / tmp2;
                              auto tmp4 = tmp3.floor();
                              tmp4.store(out_ptr0 + static_cast<int64_t>(x1 + 9L*x0), static_cast<int64_t>(1L));
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: https://github.com/pytorch/pytorch/issues/197895
