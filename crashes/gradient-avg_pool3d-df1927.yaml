format: 3
title: avg_pool3d with ceil_mode gives the wrong gradient
kind: gradient
severity: bug
signature: inductor/lowering aten.avg_pool3d_backward.default/gradient/backward
replay: python -m fuzz replay crashes/gradient-avg_pool3d-df1927.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3, 3, 3], requires_grad: true, values: {recipe: small-integers, seed: 0}}
  body:
    - y = avg_pool3d(x, [2, 2, 2], [], [0, 0, 0], True)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 2, 2, 2]
  eager: 1.0
  compiled: 0.125
  float64: 1.0
  wrong: 57 of 81
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: avg_pool3d_backward, in the lowering of aten.avg_pool3d_backward.default (_inductor/lowering.py:7760)
cured_by: [lowering aten.avg_pool3d_backward.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.avg_pool3d_backward]
    harm: result
    needs: [ceil_mode=True, particular arguments]
    may_need: [count_include_pad=True, kernel_size=, padding=, stride=, strided]
    entry: avg_pool3d_backward
    lines: {avg_pool3d_backward: [11, 13, 14, 15, 18, 20, 22, 24, 26, 28, 31, 33, 35, 36, 38, 39, 41,
        42, 45, 46, 48, 49, 50, 52, 57, 60, 61, 74, 111, 199, 200, 201, 202, 203, 205], avg_pool3d_backward/<genexpr>: [
        0, 1, 3, 5], avg_pool3d_backward/<genexpr>.<genexpr>: [0, 1, 2], avg_pool3d_backward/fn: [1, 2,
        4, 6, 9, 11, 14, 16, 18, 20, 21, 25, 27, 28, 29, 30, 32, 33, 37, 39, 40, 44, 45, 46, 47, 48, 49,
        50, 52, 53, 55, 56, 57, 59, 60, 62, 63, 64, 66, 67, 71, 74, 75, 76, 78, 79, 80, 84, 86], avg_pool3d_backward/fn/<genexpr>: [
        0, 1, 2], pooling_size: [26]}
  - release: 2.13.0+cpu
    stage: lowering
    parts: [aten.avg_pool3d_backward]
    harm: result
    needs: [ceil_mode=True, particular arguments]
    may_need: [count_include_pad=True, kernel_size=, padding=, stride=, 'stride=[]', strided]
    entry: avg_pool3d_backward
    lines: {avg_pool3d_backward: [11, 12, 13, 14, 17, 18, 19, 20, 21, 22, 24, 26, 28, 29, 31, 32, 34,
        35, 38, 39, 41, 42, 43, 45, 50, 53, 54, 67, 104, 191, 192, 193, 194, 195, 197], avg_pool3d_backward/<genexpr>: [
        0, 1, 3, 5], avg_pool3d_backward/<genexpr>.<genexpr>: [0, 1, 2], avg_pool3d_backward/fn: [1, 2,
        4, 6, 9, 11, 14, 16, 18, 20, 21, 25, 27, 28, 29, 30, 32, 33, 37, 39, 40, 44, 45, 46, 47, 48, 49,
        50, 52, 53, 55, 56, 57, 59, 60, 62, 63, 64, 66, 67, 71, 74, 75, 76, 78, 79, 80, 84, 85], avg_pool3d_backward/fn/<genexpr>: [
        0, 1, 2], pooling_size: [26]}
triggers:
  - {ops: [avg_pool3d], traits: [backward]}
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
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(3L); x1+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(3L); x2+=static_cast<int64_t>(1L))
                  {
                      #pragma GCC ivdep
                      for(int64_t x3=static_cast<int64_t>(0L); x3<static_cast<int64_t>(3L); x3+=static_cast<int64_t>(1L))
                      {
                          {
                              {
                                  auto tmp0 = in_ptr0[static_cast<int64_t>(2L*std::min(static_cast<int64_t>(c10::div_floor_integer(static_cast<int64_t>(x2), static_cast<int64_t>(2L))), static_cast<int64_t>((-1L) + std::min(static_cast<int64_t>(2L), static_cast<int64_t>(1L + (c10::div_floor_integer(static_cast<int64_t>(x2), static_cast<int64_t>(2L))))))) + 4L*std::min(static_cast<int64_t>(c10::div_floor_integer(static_cast<int64_t>(x1), static_cast<int64_t>(2L))), static_cast<int64_t>((-1L) + std::min(static_cast<int64_t>(2L), static_cast<int64_t>(1L + (c10::div_floor_integer(static_cast<int64_t>(x1), static_cast<int64_t>(2L))))))) + 8L*x0 + std::min(static_cast<int64_t>(c10::div_floor_integer(static_cast<int64_t>(x3), static_cast<int64_t>(2L))), static_cast<int64_t>((-1L) + std::min(static_cast<int64_t>(2L), static_cast<int64_t>(1L + (c10::div_floor_integer(static_cast<int64_t>(x3), static_cast<int64_t>(2L))))))))];
                                  auto tmp1 = tmp0 / 8;
                                  auto tmp2 = c10::div_floor_integer(static_cast<int64_t>(x1), static_cast<int64_t>(2L));
                                  auto tmp3 = c10::convert<int32_t>(tmp2);
                                  auto tmp4 = std::min(static_cast<int64_t>(2L), static_cast<int64_t>(1L + (c10::div_floor_integer(static_cast<int64_t>(x1), static_cast<int64_t>(2L)))));
                                  auto tmp5 = c10::convert<int32_t>(tmp4);
                                  auto tmp6 = tmp3 < tmp5;
                                  auto tmp7 = c10::div_floor_integer(static_cast<int64_t>(x2), static_cast<int64_t>(2L));
                                  auto tmp8 = c10::convert<int32_t>(tmp7);
                                  auto tmp9 = std::min(static_cast<int64_t>(2L), static_cast<int64_t>(1L + (c10::div_floor_integer(static_cast<int64_t>(x2), static_cast<int64_t>(2L)))));
                                  auto tmp10 = c10::convert<int32_t>(tmp9);
                                  auto tmp11 = tmp8 < tmp10;
                                  auto tmp12 = tmp6 & tmp11;
                                  auto tmp13 = c10::div_floor_integer(static_cast<int64_t>(x3), static_cast<int64_t>(2L));
                                  auto tmp14 = c10::convert<int32_t>(tmp13);
                                  auto tmp15 = std::min(static_cast<int64_t>(2L), static_cast<int64_t>(1L + (c10::div_floor_integer(static_cast<int64_t>(x3), static_cast<int64_t>(2L)))));
                                  auto tmp16 = c10::convert<int32_t>(tmp15);
                                  auto tmp17 = tmp14 < tmp16;
                                  auto tmp18 = tmp12 & tmp17;
                                  auto tmp19 = static_cast<float>(0.0);
  ...
also_named:
  - inductor/cpp/gradient/avg_pool3d/backward
other_programs:
  - title: lp_pool3d with stride=2 and ceil_mode gives the wrong gradient
    kind: gradient
    severity: bug
    program:
      inputs:
        x0: {dtype: float32, shape: [4, 1, 5, 6, 4], requires_grad: true, values: {recipe: small-integers,
            seed: 303}}
      body:
        - v0 = lp_pool3d(x0, 2, 2, stride=2, ceil_mode=True)
      outputs: [v0]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x0
      element: [0, 0, 4, 1, 2]
      eager: 1.3240183591842651
      compiled: 0.6620091795921326
      float64: 1.3240183529136962
      wrong: 96 of 480
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: avg_pool3d_backward, in the lowering of aten.avg_pool3d_backward.default (_inductor/lowering.py:7760)
    cured_by: [lowering aten.avg_pool3d_backward.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [aten.avg_pool3d_backward]
        harm: result
        needs: [ceil_mode=True]
        may_need: [count_include_pad=True, kernel_size=, padding=, stride=]
        entry: avg_pool3d_backward
        lines: {avg_pool3d_backward: [11, 13, 15, 18, 20, 22, 24, 26, 28, 31, 33, 35, 36, 38, 39, 41,
            42, 45, 46, 48, 49, 50, 52, 57, 60, 61, 74, 111, 199, 200, 201, 202, 203, 205], avg_pool3d_backward/<genexpr>: [
            0, 1, 3, 5], avg_pool3d_backward/<genexpr>.<genexpr>: [0, 1, 2], avg_pool3d_backward/fn: [
            1, 2, 4, 6, 9, 11, 14, 16, 18, 20, 21, 25, 27, 28, 29, 30, 32, 33, 37, 39, 40, 44, 45, 46,
            47, 48, 49, 50, 52, 53, 55, 56, 57, 59, 60, 62, 63, 64, 66, 67, 71, 74, 75, 76, 78, 79, 80,
            84, 86], avg_pool3d_backward/fn/<genexpr>: [0, 1, 2]}
    triggers:
      - {ops: [lp_pool3d], traits: [backward]}
    generated: |-
      extern "C"  void  kernel(float* in_out_ptr0,
                             const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(72L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(72L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                          auto tmp6 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                          auto tmp1 = tmp0.abs();
                          auto tmp2 = at::vec::clamp_min(tmp1, decltype(tmp1)(0));
                          auto tmp3 = static_cast<float>(0.0);
                          auto tmp4 = at::vec::Vectorized<float>(tmp3);
                          auto tmp5 = at::vec::VecMask<float,1>(tmp2 <= tmp4);
                          auto tmp7 =
                          [&]()
                          {
                              auto left = decltype(tmp0)::blendv(decltype(tmp0)(0), decltype(tmp0)(1), decltype(tmp0)(0) < tmp0);
                              auto right = decltype(tmp0)::blendv(decltype(tmp0)(0), decltype(tmp0)(1), tmp0 < decltype(tmp0)(0));
                              return left - right;
                          }
                          ()
                          ;
                          auto tmp8 = tmp7 * tmp2;
                          auto tmp9 = static_cast<float>(8.0);
                          auto tmp10 = at::vec::Vectorized<float>(tmp9);
                          auto tmp11 = tmp8 * tmp10;
                          auto tmp12 = static_cast<float>(-0.5);
                          auto tmp13 = at::vec::Vectorized<float>(tmp12);
                          auto tmp14 = tmp11.pow(tmp13);
                          auto tmp15 = static_cast<float>(0.5);
                          auto tmp16 = at::vec::Vectorized<float>(tmp15);
                          auto tmp17 = tmp14 * tmp16;
                          auto tmp18 = tmp6 * tmp17;
      ...
upstream: null
