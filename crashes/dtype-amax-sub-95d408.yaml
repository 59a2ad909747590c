format: 2
title: to then amax then sub returns dtype float32, not int64
kind: dtype
severity: bug
signature: inductor/pattern div_softmax_pattern
replay: python -m fuzz replay crashes/dtype-amax-sub-95d408.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y1 = mul(x, 0.5)
    - y2 = to(y1, int64)
    - y3 = amax(y2, [], True)
    - y4 = sub(y2, y3)
  outputs: [y4]
compile: {backend: inductor, device: cpu}
divergence:
  where: y4
  eager: int64
  compiled: float32
first_wrong_stage: inductor
blame: mul_softmax_pattern (_inductor/fx_passes/joint_graph.py)
cured_by: [pattern mul_softmax_pattern]
triggers:
  - {ops: [amax, mul, sub, to], traits: [fused, integer]}
seen:
  - device: cpu
    model: avx2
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
          {
              {
                  auto tmp3 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp0 = static_cast<bool>(true);
                  auto tmp1 = !tmp0;
                  auto tmp2 = !tmp1;
                  auto tmp4 = c10::convert<int64_t>(tmp3);
                  auto tmp5 = static_cast<int64_t>(1);
                  auto tmp6 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp4) * static_cast<std::make_unsigned_t<int64_t>>(tmp5));
                  auto tmp7 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp6) - static_cast<std::make_unsigned_t<int64_t>>(tmp6));
                  auto tmp8 = c10::convert<float>(tmp7);
                  auto tmp9 = static_cast<float>(0.5);
                  auto tmp10 = float(tmp8 * tmp9);
                  auto tmp11 = float(tmp3 * tmp9);
                  auto tmp12 = c10::convert<int64_t>(tmp11);
                  auto tmp13 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp12) - static_cast<std::make_unsigned_t<int64_t>>(tmp12));
                  auto tmp14 = c10::convert<float>(tmp13);
                  auto tmp15 = tmp2 ? tmp10 : tmp14;
                  out_ptr0[static_cast<int64_t>(0L)] = tmp15;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/pattern mul_softmax_pattern
other_programs:
  - title: to then amax then sub on NaN, inf or huge values returns dtype float32, not int64
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y1 = div(x, a)
        - y2 = to(y1, int64)
        - y3 = amax(y2, [], True)
        - y4 = sub(y2, y3)
      outputs: [y4]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y4
      eager: int64
      compiled: float32
    first_wrong_stage: inductor
    blame: div_softmax_pattern (_inductor/fx_passes/joint_graph.py)
    cured_by: [pattern div_softmax_pattern]
    triggers:
      - {ops: [amax, div, sub, to], traits: [extreme, fused, integer]}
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
                      auto tmp3 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp5 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp0 = static_cast<bool>(true);
                      auto tmp1 = !tmp0;
                      auto tmp2 = !tmp1;
                      auto tmp4 = c10::convert<int64_t>(tmp3);
                      auto tmp6 = static_cast<float>(0.0);
                      auto tmp7 = tmp5 >= tmp6;
                      auto tmp8 = static_cast<int64_t>(1);
                      auto tmp9 = static_cast<int64_t>(-1);
                      auto tmp10 = tmp7 ? tmp8 : tmp9;
                      auto tmp11 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp4) * static_cast<std::make_unsigned_t<int64_t>>(tmp10));
                      auto tmp12 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp11) - static_cast<std::make_unsigned_t<int64_t>>(tmp11));
                      auto tmp13 = c10::convert<float>(tmp12);
                      auto tmp14 = c10::convert<float>(tmp10);
                      auto tmp15 = float(tmp14 * tmp5);
                      auto tmp16 = tmp13 / tmp15;
                      auto tmp17 = tmp3 / tmp5;
                      auto tmp18 = c10::convert<int64_t>(tmp17);
                      auto tmp19 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp18) - static_cast<std::make_unsigned_t<int64_t>>(tmp18));
                      auto tmp20 = c10::convert<float>(tmp19);
                      auto tmp21 = tmp2 ? tmp16 : tmp20;
                      out_ptr0[static_cast<int64_t>(0L)] = tmp21;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: to then amax then sub of an int64 tensor returns dtype float32, not int64
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: int64, shape: [1], values: [-1]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y1 = mul(x, a)
        - y2 = to(y1, int64)
        - y3 = amax(y2, -1, True)
        - y4 = sub(y2, y3)
      outputs: [y4]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y4
      eager: int64
      compiled: float32
    first_wrong_stage: inductor
    blame: mul_softmax_pattern (_inductor/fx_passes/joint_graph.py)
    cured_by: [pattern mul_softmax_pattern]
    triggers:
      - {ops: [amax, mul, sub, to], traits: [fused, integer]}
    generated: |-
      extern "C"  void  kernel(const int64_t* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp3 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp4 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp0 = static_cast<bool>(true);
                      auto tmp1 = !tmp0;
                      auto tmp2 = !tmp1;
                      auto tmp5 = static_cast<float>(0.0);
                      auto tmp6 = tmp4 >= tmp5;
                      auto tmp7 = static_cast<int64_t>(1);
                      auto tmp8 = static_cast<int64_t>(-1);
                      auto tmp9 = tmp6 ? tmp7 : tmp8;
                      auto tmp10 = int64_t(tmp3 * tmp9);
                      auto tmp11 = int64_t(tmp10 - tmp10);
                      auto tmp12 = c10::convert<float>(tmp11);
                      auto tmp13 = c10::convert<float>(tmp9);
                      auto tmp14 = float(tmp13 * tmp4);
                      auto tmp15 = float(tmp12 * tmp14);
                      auto tmp16 = c10::convert<float>(tmp3);
                      auto tmp17 = float(tmp16 * tmp4);
                      auto tmp18 = c10::convert<int64_t>(tmp17);
                      auto tmp19 = int64_t(tmp18 - tmp18);
                      auto tmp20 = c10::convert<float>(tmp19);
                      auto tmp21 = tmp2 ? tmp15 : tmp20;
                      out_ptr0[static_cast<int64_t>(0L)] = tmp21;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
