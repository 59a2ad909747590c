format: 3
title: fractional_max_pool2d with _random_samples and return_indices on NaN, inf or huge values returns the wrong index
kind: value
severity: bug
signature: inductor/lowering aten.fractional_max_pool2d.default/value/extreme
replay: python -m fuzz replay crashes/value-fractional_max_pool2d-dfff34.yaml
program:
  inputs:
    a: {dtype: float32, shape: [3, 2, 2], values: [0.75, 0.78125, 0.78125, 0.859375, 0.484375, 0.609375,
        0.609375, 0.890625, 0.625, 0.828125, 0.828125, 0.03125]}
    x: {dtype: float32, shape: [3, 2, 2, 4], values: [-3.4028234663852886e+38, 3.4028234663852886e+38,
        9.999999747378752e-05, -0.0, 9.999999747378752e-05, -0.0, 2.0, 0.5, -0.0, 3.4028234663852886e+38,
        -0.5, -1.0, -0.0, -1.0, 2.5, -0.5, 1.0, 2.5, 0.5, -0.5, 1.1754943508222875e-38, 0.5, 2.0, -.inf,
        2.5, 0.5, -0.0, -1.0, -.inf, 2.0, -0.5, -1.0, .nan, 3.4028234663852886e+38, -0.0, -0.0, 2.0, .nan,
        3.4028234663852886e+38, 1.0, .nan, -1.0, 0.5, -0.5, 1.1754943508222875e-38, 2.5, .inf, 0.5]}
  body:
    - y1, y2 = fractional_max_pool2d(x, [2, 2], [1, 3], _random_samples=a, return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [2, 0, 0, 0]
  eager: 5
  compiled: 0
  float64: 5
  wrong: 1 of 18
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: _fractional_max_pool, in the lowering of aten.fractional_max_pool2d.default (_inductor/lowering.py:7129)
cured_by: [lowering aten.fractional_max_pool2d.default]
related:
  - value-fractional_max_pool3d-9d41c4.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.fractional_max_pool2d]
    harm: result
    needs: [extreme]
    may_need: [kernel_size=, output_size=, particular arguments, particular sizes, particular values,
      varied values]
    entry: fractional_max_pool2d
    lines: {_fractional_max_pool: [1, 2, 4, 5, 14, 17, 19, 23, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
        41, 43, 44, 45, 46, 47, 48, 49, 50, 51, 53, 55, 58, 60, 64, 65, 67], _fractional_max_pool/<listcomp>: [
        0, 1, 2, 3, 4, 5, 6, 7, 9], _fractional_max_pool/fn_inner: [1, 2], _fractional_max_pool/increments_to_index: [
        1, 2, 3, 5], _fractional_max_pool/increments_to_index/<listcomp>: [0, 1, 2], _fractional_pooling_offsets: [
        1, 2, 3, 4, 6, 41], _fractional_pooling_offsets/load: [6, 8, 9, 13, 16, 23, 24, 25, 26, 27, 29,
        30, 31, 32, 33], _pool_argmax_inner_fn: [3, 4, 5, 6, 8, 11, 15], _pool_argmax_inner_fn/inner_fn_with_index: [
        1, 2], _pool_offsets_to_indices: [9, 10, 11, 13, 22, 23, 24, 25, 26, 28], _pool_offsets_to_indices/offsets_to_indices: [
        1, 2, 3, 4, 5, 6], fractional_max_pool2d: [2]}
  - release: 2.13.0+cpu
    stage: lowering
    parts: [aten.fractional_max_pool2d]
    harm: result
    needs: [extreme]
    may_need: [kernel_size=, output_size=, particular arguments, particular sizes, particular values,
      varied values]
    entry: fractional_max_pool2d
    lines: {_fractional_max_pool: [1, 2, 4, 5, 14, 17, 19, 23, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
        41, 43, 44, 45, 46, 47, 48, 49, 50, 51, 53, 54, 57, 58, 62, 63, 65], _fractional_max_pool/<listcomp>: [
        0, 1, 2, 3, 4, 5, 6, 7, 9], _fractional_max_pool/fn_inner: [1, 2], _fractional_max_pool/increments_to_index: [
        1, 2, 3, 5], _fractional_max_pool/increments_to_index/<listcomp>: [0, 1, 2], _fractional_pooling_offsets: [
        1, 2, 3, 4, 6, 41], _fractional_pooling_offsets/load: [6, 8, 9, 13, 16, 23, 24, 25, 26, 27, 29,
        30, 31, 32, 33], _pool_offsets_to_indices: [9, 10, 11, 13, 22, 23, 24, 25, 26, 28], _pool_offsets_to_indices/offsets_to_indices: [
        1, 2, 3, 4, 5, 6], fractional_max_pool2d: [2]}
triggers:
  - {ops: [fractional_max_pool2d], traits: [extreme]}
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
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         int64_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(6L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(3L); x1+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(1)))
                      {
                          for (int64_t x1_tail = static_cast<int64_t>(0L);x1_tail < static_cast<int64_t>(3L); x1_tail++)
                          {
                              auto tmp0 = in_ptr0[static_cast<int64_t>(1L + 2L*x0)];
                              auto tmp24 = in_ptr0[static_cast<int64_t>(2L*x0)];
                              auto tmp1 = static_cast<double>(0.0);
                              auto tmp2 = tmp1 / tmp1;
                              auto tmp3 = static_cast<int64_t>(0);
                              auto tmp4 = tmp3 == 0;
                              auto tmp5 = tmp4 ? 0 : tmp2;
                              auto tmp6 = static_cast<float>(0.0);
                              auto tmp7 = float(tmp6 + tmp0);
                              auto tmp8 = double(tmp7 * tmp5);
                              auto tmp9 = std::trunc(tmp8);
                              auto tmp10 = double(tmp0 * tmp5);
                              auto tmp11 = std::trunc(tmp10);
                              auto tmp12 = double(tmp9 - tmp11);
                              auto tmp13 = c10::convert<int64_t>(tmp12);
                              auto tmp14 = tmp6 < tmp3;
                              auto tmp15 = tmp14 ? tmp13 : tmp3;
                              auto tmp16 = 2L;
                              auto tmp17 = c10::convert<int64_t>(tmp16);
                              auto tmp18 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp15) + static_cast<std::make_unsigned_t<int64_t>>(tmp17));
                              auto tmp19 = tmp15 < 0;
                              auto tmp20 = tmp19 ? tmp18 : tmp15;
                              auto tmp21 = tmp20;
  ...
also_named:
  - inductor/lowering aten.fractional_max_pool3d.default/value/extreme
  - inductor/lowering/aten.fractional_max_pool3d/result/extreme
other_programs:
  - title: fractional_max_pool3d with _random_samples and return_indices on NaN, inf or huge values returns
      the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [1, 1, 3], values: [0.28125, 0.34375, 0.28125]}
        x: {dtype: float32, shape: [1, 4, 9, 2], values: [1.0, 9.999999747378752e-05, -0.5, 3.4028234663852886e+38,
            .inf, 1.1754943508222875e-38, -1.0, -0.0, -3.4028234663852886e+38, -0.0, 3.4028234663852886e+38,
            .nan, 1.1754943508222875e-38, 0.5, 3.4028234663852886e+38, -0.5, .nan, -1.0, -0.0, 0.0, .nan,
            -.inf, -0.5, .nan, 2.0, 2.0, 0.0, 1.1754943508222875e-38, 9.999999747378752e-05, 0.0, 1.1754943508222875e-38,
            .nan, .inf, .nan, -0.5, 1.1754943508222875e-38, -0.0, 3.4028234663852886e+38, 2.5, 9.999999747378752e-05,
            9.999999747378752e-05, 9.999999747378752e-05, -0.0, -.inf, 3.4028234663852886e+38, 0.5, 2.0,
            -3.4028234663852886e+38, -1.0, 2.0, 1.1754943508222875e-38, -.inf, -.inf, 0.5, 3.4028234663852886e+38,
            -.inf, -3.4028234663852886e+38, -3.4028234663852886e+38, .inf, 1.1754943508222875e-38, -.inf,
            -1.0, .nan, -3.4028234663852886e+38, 3.4028234663852886e+38, 9.999999747378752e-05, 0.0, .inf,
            -.inf, .nan, 0.0, 1.0]}
      body:
        - y1, y2 = fractional_max_pool3d(x, [3, 2, 1], [1, 7, 1], _random_samples=a, return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 5, 0]
      eager: 69
      compiled: 31
      float64: 69
      wrong: 2 of 7
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _fractional_max_pool, in the lowering of aten.fractional_max_pool3d.default (_inductor/lowering.py:7129)
    cured_by: [lowering aten.fractional_max_pool3d.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [aten.fractional_max_pool3d]
        harm: result
        needs: [extreme]
        may_need: [kernel_size=, output_size=, particular arguments, particular sizes, particular values,
          varied values]
        entry: fractional_max_pool3d
        lines: {_fractional_max_pool: [1, 2, 4, 5, 14, 17, 19, 23, 31, 32, 33, 34, 35, 36, 37, 38, 39,
            40, 41, 43, 44, 45, 46, 47, 48, 49, 50, 51, 53, 55, 58, 60, 64, 65, 67], _fractional_max_pool/<listcomp>: [
            0, 1, 2, 3, 4, 5, 6, 7, 9], _fractional_max_pool/fn_inner: [1, 2], _fractional_max_pool/increments_to_index: [
            1, 2, 3, 5], _fractional_max_pool/increments_to_index/<listcomp>: [0, 1, 2], _fractional_pooling_offsets: [
            1, 2, 3, 4, 6, 41], _fractional_pooling_offsets/load: [6, 8, 9, 12, 23, 24, 25, 26, 27, 29,
            30, 31, 32, 33], _pool_argmax_inner_fn: [3, 4, 5, 6, 8, 11, 15], _pool_argmax_inner_fn/inner_fn_with_index: [
            1, 2], _pool_offsets_to_indices: [9, 10, 11, 13, 22, 23, 24, 25, 26, 28], _pool_offsets_to_indices/offsets_to_indices: [
            1, 2, 3, 4, 5, 6], fractional_max_pool3d: [2]}
      - release: 2.13.0+cpu
        stage: lowering
        parts: [aten.fractional_max_pool3d]
        harm: result
        needs: [extreme]
        may_need: [kernel_size=, output_size=, particular arguments, particular sizes, particular values,
          varied values]
        entry: fractional_max_pool3d
        lines: {_fractional_max_pool: [1, 2, 4, 5, 14, 17, 19, 23, 31, 32, 33, 34, 35, 36, 37, 38, 39,
            40, 41, 43, 44, 45, 46, 47, 48, 49, 50, 51, 53, 54, 57, 58, 62, 63, 65], _fractional_max_pool/<listcomp>: [
            0, 1, 2, 3, 4, 5, 6, 7, 9], _fractional_max_pool/fn_inner: [1, 2], _fractional_max_pool/increments_to_index: [
            1, 2, 3, 5], _fractional_max_pool/increments_to_index/<listcomp>: [0, 1, 2], _fractional_pooling_offsets: [
            1, 2, 3, 4, 6, 41], _fractional_pooling_offsets/load: [6, 8, 9, 12, 23, 24, 25, 26, 27, 29,
            30, 31, 32, 33], _pool_offsets_to_indices: [9, 10, 11, 13, 22, 23, 24, 25, 26, 28], _pool_offsets_to_indices/offsets_to_indices: [
            1, 2, 3, 4, 5, 6], fractional_max_pool3d: [2]}
    triggers:
      - {ops: [fractional_max_pool3d], traits: [extreme]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(7L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(7L)))
                      {
                          for (int64_t x0_tail = static_cast<int64_t>(0L);x0_tail < static_cast<int64_t>(7L); x0_tail++)
                          {
                              auto tmp0 = in_ptr0[static_cast<int64_t>(2L)];
                              auto tmp26 = in_ptr0[static_cast<int64_t>(1L)];
                              auto tmp53 = in_ptr0[static_cast<int64_t>(0L)];
                              auto tmp1 = static_cast<double>(1.0);
                              auto tmp2 = static_cast<double>(0.0);
                              auto tmp3 = tmp1 / tmp2;
                              auto tmp4 = static_cast<int64_t>(0);
                              auto tmp5 = tmp4 == 0;
                              auto tmp6 = tmp5 ? 0 : tmp3;
                              auto tmp7 = static_cast<float>(0.0);
                              auto tmp8 = float(tmp7 + tmp0);
                              auto tmp9 = double(tmp8 * tmp6);
                              auto tmp10 = std::trunc(tmp9);
                              auto tmp11 = double(tmp0 * tmp6);
                              auto tmp12 = std::trunc(tmp11);
                              auto tmp13 = double(tmp10 - tmp12);
                              auto tmp14 = c10::convert<int64_t>(tmp13);
                              auto tmp15 = tmp7 < tmp4;
                              auto tmp16 = static_cast<int64_t>(1);
                              auto tmp17 = tmp15 ? tmp14 : tmp16;
                              auto tmp18 = 4L;
                              auto tmp19 = c10::convert<int64_t>(tmp18);
                              auto tmp20 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp17) + static_cast<std::make_unsigned_t<int64_t>>(tmp19));
                              auto tmp21 = tmp17 < 0;
                              auto tmp22 = tmp21 ? tmp20 : tmp17;
                              auto tmp23 = tmp22;
      ...
  - title: fractional_max_pool2d with _random_samples and return_indices on NaN, inf or huge values returns
      the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [3, 2, 2], values: [0.75, 0.78125, 0.78125, 0.859375, 0.484375, 0.609375,
            0.609375, 0.890625, 0.625, 0.828125, 0.828125, 0.03125]}
        x: {dtype: float32, shape: [3, 2, 2, 4], values: [-3.4028234663852886e+38, 3.4028234663852886e+38,
            9.999999747378752e-05, -0.0, 9.999999747378752e-05, -0.0, 2.0, 0.5, -0.0, 3.4028234663852886e+38,
            -0.5, -1.0, -0.0, -1.0, 2.5, -0.5, 1.0, 2.5, 0.5, -0.5, 1.1754943508222875e-38, 0.5, 2.0,
            -.inf, 2.5, 0.5, -0.0, -1.0, -.inf, 2.0, -0.5, -1.0, .nan, 3.4028234663852886e+38, -0.0, -0.0,
            2.0, .nan, 3.4028234663852886e+38, 1.0, .nan, -1.0, 0.5, -0.5, 1.1754943508222875e-38, 2.5,
            .inf, 0.5]}
      body:
        - y1, y2 = fractional_max_pool2d(x, [2, 2], [1, 3], _random_samples=a, return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [2, 0, 0, 0]
      eager: 5
      compiled: 0
      float64: 5
      wrong: 1 of 18
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _fractional_max_pool, in the lowering of aten.fractional_max_pool2d.default (_inductor/lowering.py:6248)
    cured_by: [lowering aten.fractional_max_pool2d.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: lowering
        parts: [aten.fractional_max_pool2d]
        harm: result
        needs: [extreme]
        may_need: [kernel_size=, output_size=, particular arguments, particular sizes, particular values,
          varied values]
        entry: fractional_max_pool2d
        lines: {_fractional_max_pool: [1, 2, 4, 5, 14, 17, 19, 23, 31, 32, 33, 34, 35, 36, 37, 38, 39,
            40, 41, 43, 44, 45, 46, 47, 48, 49, 50, 51, 53, 54, 57, 58, 62, 63, 65], _fractional_max_pool/<listcomp>: [
            0, 1, 2, 3, 4, 5, 6, 7, 9], _fractional_max_pool/fn_inner: [1, 2], _fractional_max_pool/increments_to_index: [
            1, 2, 3, 5], _fractional_max_pool/increments_to_index/<listcomp>: [0, 1, 2], _fractional_pooling_offsets: [
            1, 2, 3, 4, 6, 41], _fractional_pooling_offsets/load: [6, 8, 9, 13, 16, 23, 24, 25, 26, 27,
            29, 30, 31, 32, 33], _pool_offsets_to_indices: [9, 10, 11, 13, 22, 23, 24, 25, 26, 28], _pool_offsets_to_indices/offsets_to_indices: [
            1, 2, 3, 4, 5, 6], fractional_max_pool2d: [2]}
    triggers:
      - {ops: [fractional_max_pool2d], traits: [extreme]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(6L); x0+=static_cast<int64_t>(1L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(3L); x1+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(1)))
                          {
                              for (int64_t x1_tail = static_cast<int64_t>(0L);x1_tail < static_cast<int64_t>(3L); x1_tail++)
                              {
                                  auto tmp0 = in_ptr0[static_cast<int64_t>(1L + 2L*x0)];
                                  auto tmp24 = in_ptr0[static_cast<int64_t>(2L*x0)];
                                  auto tmp1 = static_cast<double>(0.0);
                                  auto tmp2 = tmp1 / tmp1;
                                  auto tmp3 = static_cast<int64_t>(0);
                                  auto tmp4 = tmp3 == 0;
                                  auto tmp5 = tmp4 ? 0 : tmp2;
                                  auto tmp6 = static_cast<float>(0.0);
                                  auto tmp7 = float(tmp6 + tmp0);
                                  auto tmp8 = double(tmp7 * tmp5);
                                  auto tmp9 = std::trunc(tmp8);
                                  auto tmp10 = double(tmp0 * tmp5);
                                  auto tmp11 = std::trunc(tmp10);
                                  auto tmp12 = double(tmp9 - tmp11);
                                  auto tmp13 = c10::convert<int64_t>(tmp12);
                                  auto tmp14 = tmp6 < tmp3;
                                  auto tmp15 = tmp14 ? tmp13 : tmp3;
                                  auto tmp16 = 2L;
                                  auto tmp17 = c10::convert<int64_t>(tmp16);
                                  auto tmp18 = int64_t(tmp15 + tmp17);
                                  auto tmp19 = tmp15 < 0;
                                  auto tmp20 = tmp19 ? tmp18 : tmp15;
                                  auto tmp21 = tmp20;
      ...
  - title: fractional_max_pool3d with _random_samples and return_indices on NaN, inf or huge values returns
      the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [1, 1, 3], values: [0.28125, 0.34375, 0.28125]}
        x: {dtype: float32, shape: [1, 4, 9, 2], values: [1.0, 9.999999747378752e-05, -0.5, 3.4028234663852886e+38,
            .inf, 1.1754943508222875e-38, -1.0, -0.0, -3.4028234663852886e+38, -0.0, 3.4028234663852886e+38,
            .nan, 1.1754943508222875e-38, 0.5, 3.4028234663852886e+38, -0.5, .nan, -1.0, -0.0, 0.0, .nan,
            -.inf, -0.5, .nan, 2.0, 2.0, 0.0, 1.1754943508222875e-38, 9.999999747378752e-05, 0.0, 1.1754943508222875e-38,
            .nan, .inf, .nan, -0.5, 1.1754943508222875e-38, -0.0, 3.4028234663852886e+38, 2.5, 9.999999747378752e-05,
            9.999999747378752e-05, 9.999999747378752e-05, -0.0, -.inf, 3.4028234663852886e+38, 0.5, 2.0,
            -3.4028234663852886e+38, -1.0, 2.0, 1.1754943508222875e-38, -.inf, -.inf, 0.5, 3.4028234663852886e+38,
            -.inf, -3.4028234663852886e+38, -3.4028234663852886e+38, .inf, 1.1754943508222875e-38, -.inf,
            -1.0, .nan, -3.4028234663852886e+38, 3.4028234663852886e+38, 9.999999747378752e-05, 0.0, .inf,
            -.inf, .nan, 0.0, 1.0]}
      body:
        - y1, y2 = fractional_max_pool3d(x, [3, 2, 1], [1, 7, 1], _random_samples=a, return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 5, 0]
      eager: 69
      compiled: 31
      float64: 69
      wrong: 2 of 7
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _fractional_max_pool, in the lowering of aten.fractional_max_pool3d.default (_inductor/lowering.py:6248)
    cured_by: [lowering aten.fractional_max_pool3d.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: lowering
        parts: [aten.fractional_max_pool3d]
        harm: result
        needs: [extreme]
        may_need: [kernel_size=, output_size=, particular arguments, particular sizes, particular values,
          varied values]
        entry: fractional_max_pool3d
        lines: {_fractional_max_pool: [1, 2, 4, 5, 14, 17, 19, 23, 31, 32, 33, 34, 35, 36, 37, 38, 39,
            40, 41, 43, 44, 45, 46, 47, 48, 49, 50, 51, 53, 54, 57, 58, 62, 63, 65], _fractional_max_pool/<listcomp>: [
            0, 1, 2, 3, 4, 5, 6, 7, 9], _fractional_max_pool/fn_inner: [1, 2], _fractional_max_pool/increments_to_index: [
            1, 2, 3, 5], _fractional_max_pool/increments_to_index/<listcomp>: [0, 1, 2], _fractional_pooling_offsets: [
            1, 2, 3, 4, 6, 41], _fractional_pooling_offsets/load: [6, 8, 9, 12, 23, 24, 25, 26, 27, 29,
            30, 31, 32, 33], _pool_offsets_to_indices: [9, 10, 11, 13, 22, 23, 24, 25, 26, 28], _pool_offsets_to_indices/offsets_to_indices: [
            1, 2, 3, 4, 5, 6], fractional_max_pool3d: [2]}
    triggers:
      - {ops: [fractional_max_pool3d], traits: [extreme]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(7L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(7L)))
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(2L)];
                          auto tmp26 = in_ptr0[static_cast<int64_t>(1L)];
                          auto tmp63 = in_ptr0[static_cast<int64_t>(0L)];
                          auto tmp1 = static_cast<double>(1.0);
                          auto tmp2 = static_cast<double>(0.0);
                          auto tmp3 = tmp1 / tmp2;
                          auto tmp4 = static_cast<int64_t>(0);
                          auto tmp5 = tmp4 == 0;
                          auto tmp6 = tmp5 ? 0 : tmp3;
                          auto tmp7 = static_cast<float>(0.0);
                          auto tmp8 = float(tmp7 + tmp0);
                          auto tmp9 = double(tmp8 * tmp6);
                          auto tmp10 = std::trunc(tmp9);
                          auto tmp11 = double(tmp0 * tmp6);
                          auto tmp12 = std::trunc(tmp11);
                          auto tmp13 = double(tmp10 - tmp12);
                          auto tmp14 = c10::convert<int64_t>(tmp13);
                          auto tmp15 = tmp7 < tmp4;
                          auto tmp16 = static_cast<int64_t>(1);
                          auto tmp17 = tmp15 ? tmp14 : tmp16;
                          auto tmp18 = 4L;
                          auto tmp19 = c10::convert<int64_t>(tmp18);
                          auto tmp20 = int64_t(tmp17 + tmp19);
                          auto tmp21 = tmp17 < 0;
                          auto tmp22 = tmp21 ? tmp20 : tmp17;
                          auto tmp23 = tmp22;
                          auto tmp24 = c10::convert<int64_t>(tmp23);
                          TORCH_CHECK((0 <= tmp24) & (tmp24 < 4L), "index out of bounds: 0 <= tmp24 < 4L");
      ...
upstream: null
# This join is model-labelled.
same_as: [inductor/lowering/aten.fractional_max_pool3d/result/extreme]
