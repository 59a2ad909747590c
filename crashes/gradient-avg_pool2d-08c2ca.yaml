format: 3
title: avg_pool2d with ceil_mode gives the wrong gradient
kind: gradient
severity: bug
signature: inductor/lowering aten.avg_pool2d_backward.default/gradient/backward
replay: python -m fuzz replay crashes/gradient-avg_pool2d-08c2ca.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 2], requires_grad: true, values: [-1.0, -2.0]}
  body:
    - y = avg_pool2d(x, [2, 2], [], [0, 0], True)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 0, 0]
  eager: 0.5
  compiled: 0.25
  float64: 0.5
  wrong: 2 of 2
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: avg_pool2d_backward, in the lowering of aten.avg_pool2d_backward.default (_inductor/lowering.py:7547)
cured_by: [lowering aten.avg_pool2d_backward.default]
related:
  - error-avg_pool2d-351c7e.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.avg_pool2d_backward]
    harm: result
    needs: [ceil_mode=True, particular arguments]
    may_need: [count_include_pad=True, kernel_size=, padding=, stride=]
    entry: avg_pool2d_backward
    lines: {avg_pool2d_backward: [11, 13, 14, 15, 18, 20, 22, 24, 26, 28, 31, 33, 35, 36, 38, 40, 42,
        44, 45, 46, 48, 50, 52, 54, 57, 58, 71, 99, 165, 166, 167, 168, 169, 171], avg_pool2d_backward/<genexpr>: [
        0, 1, 2], avg_pool2d_backward/fn: [1, 2, 3, 4, 5, 7, 8, 10, 11, 13, 14, 15, 16, 18, 19, 20, 21,
        22, 24, 26, 27, 31, 32, 33, 34, 35, 36, 37, 39, 40, 42, 43, 44, 46, 47, 51, 54, 55, 56, 58, 59,
        62, 64], pooling_size: [26]}
  - release: 2.13.0+cpu
    stage: lowering
    parts: [aten.avg_pool2d_backward]
    harm: result
    needs: [ceil_mode=True, particular arguments]
    may_need: [count_include_pad=True, kernel_size=, padding=, stride=, 'stride=[]']
    entry: avg_pool2d_backward
    lines: {avg_pool2d_backward: [11, 12, 13, 14, 17, 18, 19, 20, 21, 22, 24, 26, 28, 29, 31, 33, 35,
        37, 38, 39, 41, 43, 45, 47, 50, 51, 64, 92, 157, 158, 159, 160, 161, 163], avg_pool2d_backward/<genexpr>: [
        0, 1, 2], avg_pool2d_backward/fn: [1, 2, 3, 4, 5, 7, 8, 10, 11, 13, 14, 15, 16, 18, 19, 20, 21,
        22, 24, 26, 27, 31, 32, 33, 34, 35, 36, 37, 39, 40, 42, 43, 44, 46, 47, 51, 54, 55, 56, 58, 59,
        62, 63], pooling_size: [26]}
triggers:
  - {ops: [avg_pool2d], traits: [backward]}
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
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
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
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp1 = tmp0 / 4;
                      auto tmp2 = static_cast<int32_t>(0);
                      auto tmp3 = static_cast<int32_t>(1);
                      auto tmp4 = tmp2 < tmp3;
                      auto tmp5 = tmp4 & tmp4;
                      auto tmp6 = static_cast<float>(0.0);
                      auto tmp7 = tmp5 ? tmp1 : tmp6;
                      out_ptr0[static_cast<int64_t>(x0)] = tmp7;
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/gradient/avg_pool/backward
  - inductor/lowering/aten.avg_pool2d_backward/result/ceil_mode=True
other_programs:
  - title: lp_pool2d with ceil_mode gives the wrong gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1, 1], requires_grad: true, values: [-1.0]}
      body:
        - y = lp_pool2d(x, 2, 2, ceil_mode=True)
      outputs: [y]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [0, 0, 0]
      eager: -2.0
      compiled: -0.5
      float64: -2.0
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: avg_pool2d_backward, in the lowering of aten.avg_pool2d_backward.default (_inductor/lowering.py:7547)
    cured_by: [lowering aten.avg_pool2d_backward.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [aten.avg_pool2d_backward]
        harm: result
        needs: [ceil_mode=True]
        may_need: [count_include_pad=True, kernel_size=, padding=, stride=, 'stride=[]']
        entry: avg_pool2d_backward
        lines: {avg_pool2d_backward: [11, 13, 14, 15, 18, 20, 22, 24, 26, 28, 31, 33, 35, 36, 38, 40,
            42, 44, 45, 46, 48, 50, 52, 54, 57, 58, 71, 99, 165, 166, 167, 168, 169, 171], avg_pool2d_backward/<genexpr>: [
            0, 1, 2], avg_pool2d_backward/fn: [1, 2, 3, 4, 5, 7, 8, 10, 11, 13, 14, 15, 16, 18, 19, 20,
            21, 22, 24, 26, 27, 31, 32, 33, 34, 35, 36, 37, 39, 40, 42, 43, 44, 46, 47, 51, 54, 55, 56,
            58, 59, 62, 64]}
      - release: 2.13.0+cpu
        stage: lowering
        parts: [aten.avg_pool2d_backward]
        harm: result
        needs: [ceil_mode=True]
        may_need: [count_include_pad=True, kernel_size=, padding=, stride=, 'stride=[]']
        entry: avg_pool2d_backward
        lines: {avg_pool2d_backward: [11, 12, 13, 14, 17, 18, 19, 20, 21, 22, 24, 26, 28, 29, 31, 33,
            35, 37, 38, 39, 41, 43, 45, 47, 50, 51, 64, 92, 157, 158, 159, 160, 161, 163], avg_pool2d_backward/<genexpr>: [
            0, 1, 2], avg_pool2d_backward/fn: [1, 2, 3, 4, 5, 7, 8, 10, 11, 13, 14, 15, 16, 18, 19, 20,
            21, 22, 24, 26, 27, 31, 32, 33, 34, 35, 36, 37, 39, 40, 42, 43, 44, 46, 47, 51, 54, 55, 56,
            58, 59, 62, 63]}
    triggers:
      - {ops: [lp_pool2d], traits: [backward]}
    generated: |-
      extern "C"  void  kernel(float* in_out_ptr0,
                             const float* in_ptr0,
                             const float* in_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = in_out_ptr0[static_cast<int64_t>(0L)];
                      auto tmp5 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp25 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp1 = std::abs(tmp0);
                      auto tmp2 = std::max(tmp1, decltype(tmp1)(0));
                      auto tmp3 = static_cast<float>(0.0);
                      auto tmp4 = tmp2 <= tmp3;
                      auto tmp6 =
                      [&]()
                      {
                          auto left = tmp0 > 0 ? decltype(tmp0)(1) : decltype(tmp0)(0);
                          auto right = tmp0 < 0 ? decltype(tmp0)(1) : decltype(tmp0)(0);
                          return left - right;
                      }
                      ()
                      ;
                      auto tmp7 = float(tmp6 * tmp2);
                      auto tmp8 = static_cast<float>(4.0);
                      auto tmp9 = float(tmp7 * tmp8);
                      auto tmp10 = static_cast<float>(-0.5);
                      auto tmp11 = std::pow(tmp9, tmp10);
                      auto tmp12 = static_cast<float>(0.5);
                      auto tmp13 = float(tmp11 * tmp12);
                      auto tmp14 = float(tmp5 * tmp13);
                      auto tmp15 = float(tmp14 * tmp8);
                      auto tmp16 = float(tmp15 * tmp6);
                      auto tmp17 = tmp4 ? tmp3 : tmp16;
                      auto tmp18 = float(tmp17 * tmp6);
                      auto tmp19 = tmp18 / 4;
                      auto tmp20 = static_cast<int32_t>(0);
                      auto tmp21 = static_cast<int32_t>(1);
      ...
upstream: https://github.com/pytorch/pytorch/issues/198119
# This join is model-labelled.
same_as: [inductor/lowering/aten.avg_pool2d_backward/result/ceil_mode=True]
