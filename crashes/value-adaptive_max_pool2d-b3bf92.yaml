format: 3
title: adaptive_max_pool2d with return_indices on NaN, inf or huge values returns the wrong index
kind: value
severity: bug
signature: inductor/lowering aten.adaptive_max_pool2d.default/value/extreme
replay: python -m fuzz replay crashes/value-adaptive_max_pool2d-b3bf92.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2], values: [.nan, .nan, .nan, 8.426264762878418, 6.108524322509766,
        10.122827529907227, .nan, 9.843920707702637]}
  body:
    - y1, y2 = adaptive_max_pool2d(x, [2, 3], return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0, 1]
  eager: 1
  compiled: 0
  float64: 1
  wrong: 1 of 12
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: adaptive_max_pool2d, in the lowering of aten.adaptive_max_pool2d.default (_inductor/lowering.py:7005)
cured_by: [lowering aten.adaptive_max_pool2d.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.adaptive_max_pool2d]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [output_size=]
    entry: adaptive_max_pool2d
    lines: {_adaptive_pooling_fn_with_idx: [3, 4, 6, 7, 8, 9, 10, 11, 12, 15, 50], _adaptive_pooling_fn_with_idx/fn: [
        1, 3, 4, 6, 7, 9, 10, 11, 12, 13, 14, 15, 16, 19, 20, 23, 24, 26, 28, 29, 31, 33], adaptive_max_pool2d: [
        2, 5, 7, 9, 11, 13, 14, 16, 18, 24, 28, 29, 31, 32, 34, 35, 39, 40, 41, 42, 43, 44, 45, 48, 49,
        50, 51, 52, 53, 54, 57, 60, 63, 64, 65, 66, 67, 69, 70, 71, 72, 73, 75], adaptive_max_pool2d/inner_fn_max_idx: [
        1], adaptive_max_pool2d/inner_fn_max_val: [1], compute_indices_adaptive_pooling: [1, 2, 4, 5,
        7]}
  - release: 2.13.0+cpu
    stage: lowering
    parts: [aten.adaptive_max_pool2d]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [output_size=]
    entry: adaptive_max_pool2d
    lines: {_adaptive_pooling_fn_with_idx: [3, 4, 6, 7, 8, 9, 10, 11, 12, 15, 50], _adaptive_pooling_fn_with_idx/fn: [
        1, 3, 4, 6, 7, 9, 10, 11, 12, 13, 14, 15, 16, 19, 20, 23, 24, 26, 28, 29, 31, 33], adaptive_max_pool2d: [
        2, 5, 6, 7, 9, 11, 12, 14, 16, 22, 26, 27, 29, 30, 32, 33, 37, 40, 43, 44, 45, 46, 47, 48, 49,
        52, 53, 54, 55, 56, 57, 58, 61, 64, 67, 68, 69, 70, 71, 73, 74, 75, 76, 77, 79], adaptive_max_pool2d/end_index: [
        1], adaptive_max_pool2d/inner_fn_max_idx: [1], adaptive_max_pool2d/inner_fn_max_val: [1], adaptive_max_pool2d/start_index: [
        1], compute_indices_adaptive_pooling: [1, 2, 4, 5, 7]}
triggers:
  - {ops: [adaptive_max_pool2d], traits: [extreme]}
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
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         int64_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(3L); x2+=static_cast<int64_t>(1L))
                  {
                      {
                          {
                              auto tmp0 = x1;
                              auto tmp1 = c10::convert<int64_t>(tmp0);
                              auto tmp2 = 1L + x1;
                              auto tmp3 = c10::convert<int64_t>(tmp2);
                              auto tmp4 = tmp1 < tmp3;
                              auto tmp5 = c10::div_floor_integer(static_cast<int64_t>(2L*x2), static_cast<int64_t>(3L));
                              auto tmp6 = c10::convert<int64_t>(tmp5);
                              auto tmp7 = c10::div_floor_integer(static_cast<int64_t>(4L + 2L*x2), static_cast<int64_t>(3L));
                              auto tmp8 = c10::convert<int64_t>(tmp7);
                              auto tmp9 = tmp6 < tmp8;
                              auto tmp10 = tmp4 & tmp9;
                              auto tmp11 = [&]
                              {
                                  auto tmp12 = in_ptr0[static_cast<int64_t>(2L*x1 + 4L*x0 + (c10::div_floor_integer(static_cast<int64_t>(2L*x2), static_cast<int64_t>(3L))))];
                                  return tmp12;
                              }
                              ;
                              auto tmp13 = tmp10 ? tmp11() : -std::numeric_limits<decltype(tmp11())>::infinity();
                              auto tmp14 = 1L + (c10::div_floor_integer(static_cast<int64_t>(2L*x2), static_cast<int64_t>(3L)));
                              auto tmp15 = c10::convert<int64_t>(tmp14);
                              auto tmp16 = tmp15 < tmp8;
                              auto tmp17 = tmp4 & tmp16;
                              auto tmp18 = [&]
  ...
also_named:
  - inductor/cpp/value/adaptive_max_pool/extreme
other_programs:
  - title: adaptive_max_pool2d with return_indices on NaN, inf or huge values returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2], values: [.nan, .nan, .nan, 8.426264762878418, 6.108524322509766,
            10.122827529907227, .nan, 9.843920707702637]}
      body:
        - y1, y2 = adaptive_max_pool2d(x, [2, 3], return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 1]
      eager: 1
      compiled: 0
      float64: 1
      wrong: 1 of 12
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: adaptive_max_pool2d, in the lowering of aten.adaptive_max_pool2d.default (_inductor/lowering.py:7005)
    cured_by: [lowering aten.adaptive_max_pool2d.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [aten.adaptive_max_pool2d]
        harm: result
        needs: [extreme, particular values, varied values]
        may_need: [output_size=]
        entry: adaptive_max_pool2d
        lines: {_adaptive_pooling_fn_with_idx: [3, 4, 6, 7, 8, 9, 10, 11, 12, 15, 50], _adaptive_pooling_fn_with_idx/fn: [
            1, 3, 4, 6, 7, 9, 10, 11, 12, 13, 14, 15, 16, 19, 20, 23, 24, 26, 28, 29, 31, 33], adaptive_max_pool2d: [
            2, 5, 7, 9, 11, 13, 14, 16, 18, 24, 28, 29, 31, 32, 34, 35, 39, 40, 41, 42, 43, 44, 45, 48,
            49, 50, 51, 52, 53, 54, 57, 60, 63, 64, 65, 66, 67, 69, 70, 71, 72, 73, 75], adaptive_max_pool2d/inner_fn_max_idx: [
            1], adaptive_max_pool2d/inner_fn_max_val: [1], compute_indices_adaptive_pooling: [1, 2, 4,
            5, 7]}
      - release: 2.13.0+cpu
        stage: lowering
        parts: [aten.adaptive_max_pool2d]
        harm: result
        needs: [extreme, particular values, varied values]
        may_need: [output_size=]
        entry: adaptive_max_pool2d
        lines: {_adaptive_pooling_fn_with_idx: [3, 4, 6, 7, 8, 9, 10, 11, 12, 15, 50], _adaptive_pooling_fn_with_idx/fn: [
            1, 3, 4, 6, 7, 9, 10, 11, 12, 13, 14, 15, 16, 19, 20, 23, 24, 26, 28, 29, 31, 33], adaptive_max_pool2d: [
            2, 5, 6, 7, 9, 11, 12, 14, 16, 22, 26, 27, 29, 30, 32, 33, 37, 40, 43, 44, 45, 46, 47, 48,
            49, 52, 53, 54, 55, 56, 57, 58, 61, 64, 67, 68, 69, 70, 71, 73, 74, 75, 76, 77, 79], adaptive_max_pool2d/end_index: [
            1], adaptive_max_pool2d/inner_fn_max_idx: [1], adaptive_max_pool2d/inner_fn_max_val: [1],
          adaptive_max_pool2d/start_index: [1], compute_indices_adaptive_pooling: [1, 2, 4, 5, 7]}
    triggers:
      - {ops: [adaptive_max_pool2d], traits: [extreme]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                  {
                      #pragma GCC ivdep
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(3L); x2+=static_cast<int64_t>(1L))
                      {
                          {
                              {
                                  auto tmp0 = x1;
                                  auto tmp1 = c10::convert<int64_t>(tmp0);
                                  auto tmp2 = 1L + x1;
                                  auto tmp3 = c10::convert<int64_t>(tmp2);
                                  auto tmp4 = tmp1 < tmp3;
                                  auto tmp5 = c10::div_floor_integer(static_cast<int64_t>(2L*x2), static_cast<int64_t>(3L));
                                  auto tmp6 = c10::convert<int64_t>(tmp5);
                                  auto tmp7 = c10::div_floor_integer(static_cast<int64_t>(4L + 2L*x2), static_cast<int64_t>(3L));
                                  auto tmp8 = c10::convert<int64_t>(tmp7);
                                  auto tmp9 = tmp6 < tmp8;
                                  auto tmp10 = tmp4 & tmp9;
                                  auto tmp11 = [&]
                                  {
                                      auto tmp12 = in_ptr0[static_cast<int64_t>(2L*x1 + 4L*x0 + (c10::div_floor_integer(static_cast<int64_t>(2L*x2), static_cast<int64_t>(3L))))];
                                      return tmp12;
                                  }
                                  ;
                                  auto tmp13 = tmp10 ? tmp11() : -std::numeric_limits<decltype(tmp11())>::infinity();
                                  auto tmp14 = 1L + (c10::div_floor_integer(static_cast<int64_t>(2L*x2), static_cast<int64_t>(3L)));
                                  auto tmp15 = c10::convert<int64_t>(tmp14);
                                  auto tmp16 = tmp15 < tmp8;
                                  auto tmp17 = tmp4 & tmp16;
                                  auto tmp18 = [&]
      ...
  - title: adaptive_max_pool2d with return_indices on NaN, inf or huge values returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2], values: [.nan, .nan, .nan, 8.426264762878418, 6.108524322509766,
            10.122827529907227, .nan, 9.843920707702637]}
      body:
        - y1, y2 = adaptive_max_pool2d(x, [2, 3], return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 1]
      eager: 1
      compiled: 0
      float64: 1
      wrong: 1 of 12
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: adaptive_max_pool2d, in the lowering of aten.adaptive_max_pool2d.default (_inductor/lowering.py:6126)
    cured_by: [lowering aten.adaptive_max_pool2d.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: lowering
        parts: [aten.adaptive_max_pool2d]
        harm: result
        needs: [extreme, particular values, varied values]
        may_need: [output_size=]
        entry: adaptive_max_pool2d
        lines: {_adaptive_pooling_fn_with_idx: [3, 4, 6, 7, 8, 9, 10, 11, 12, 15, 50], _adaptive_pooling_fn_with_idx/fn: [
            1, 3, 4, 6, 7, 9, 10, 11, 12, 13, 14, 15, 16, 19, 20, 23, 24, 26, 28, 29, 31, 33], adaptive_max_pool2d: [
            2, 5, 6, 7, 9, 11, 12, 14, 16, 22, 26, 27, 29, 30, 32, 33, 37, 40, 43, 44, 45, 46, 47, 48,
            49, 52, 53, 54, 55, 56, 57, 58, 61, 64, 67, 68, 69, 70, 71, 73, 74, 75, 76, 77, 79], adaptive_max_pool2d/end_index: [
            1], adaptive_max_pool2d/inner_fn_max_idx: [1], adaptive_max_pool2d/inner_fn_max_val: [1],
          adaptive_max_pool2d/start_index: [1], compute_indices_adaptive_pooling: [1, 2, 4, 5, 7]}
    triggers:
      - {ops: [adaptive_max_pool2d], traits: [extreme]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                  {
                      #pragma GCC ivdep
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(3L); x2+=static_cast<int64_t>(1L))
                      {
                          {
                              {
                                  auto tmp0 = x1;
                                  auto tmp1 = c10::convert<int64_t>(tmp0);
                                  auto tmp2 = 1L + x1;
                                  auto tmp3 = c10::convert<int64_t>(tmp2);
                                  auto tmp4 = tmp1 < tmp3;
                                  auto tmp5 = c10::div_floor_integer(static_cast<int64_t>(2L*x2), static_cast<int64_t>(3L));
                                  auto tmp6 = c10::convert<int64_t>(tmp5);
                                  auto tmp7 = c10::div_floor_integer(static_cast<int64_t>(4L + 2L*x2), static_cast<int64_t>(3L));
                                  auto tmp8 = c10::convert<int64_t>(tmp7);
                                  auto tmp9 = tmp6 < tmp8;
                                  auto tmp10 = tmp4 & tmp9;
                                  auto tmp11 = [&]
                                  {
                                      auto tmp12 = in_ptr0[static_cast<int64_t>(2L*x1 + 4L*x0 + (c10::div_floor_integer(static_cast<int64_t>(2L*x2), static_cast<int64_t>(3L))))];
                                      return tmp12;
                                  }
                                  ;
                                  auto tmp13 = tmp10 ? tmp11() : -std::numeric_limits<decltype(tmp11())>::infinity();
                                  auto tmp14 = 1L + (c10::div_floor_integer(static_cast<int64_t>(2L*x2), static_cast<int64_t>(3L)));
                                  auto tmp15 = c10::convert<int64_t>(tmp14);
                                  auto tmp16 = tmp15 < tmp8;
                                  auto tmp17 = tmp4 & tmp16;
                                  auto tmp18 = [&]
      ...
  - title: adaptive_max_pool2d with return_indices on NaN, inf or huge values returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2], values: [.nan, .nan, .nan, 8.426264762878418, 6.108524322509766,
            10.122827529907227, .nan, 9.843920707702637]}
      body:
        - y1, y2 = adaptive_max_pool2d(x, [2, 3], return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 1]
      eager: 1
      compiled: 0
      float64: 1
      wrong: 1 of 12
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: adaptive_max_pool2d, in the lowering of aten.adaptive_max_pool2d.default (_inductor/lowering.py:6126)
    cured_by: [lowering aten.adaptive_max_pool2d.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: lowering
        parts: [aten.adaptive_max_pool2d]
        harm: result
        needs: [extreme, particular values, varied values]
        may_need: [output_size=]
        entry: adaptive_max_pool2d
        lines: {_adaptive_pooling_fn_with_idx: [3, 4, 6, 7, 8, 9, 10, 11, 12, 15, 50], _adaptive_pooling_fn_with_idx/fn: [
            1, 3, 4, 6, 7, 9, 10, 11, 12, 13, 14, 15, 16, 19, 20, 23, 24, 26, 28, 29, 31, 33], adaptive_max_pool2d: [
            2, 5, 6, 7, 9, 11, 12, 14, 16, 22, 26, 27, 29, 30, 32, 33, 37, 40, 43, 44, 45, 46, 47, 48,
            49, 52, 53, 54, 55, 56, 57, 58, 61, 64, 67, 68, 69, 70, 71, 73, 74, 75, 76, 77, 79], adaptive_max_pool2d/end_index: [
            1], adaptive_max_pool2d/inner_fn_max_idx: [1], adaptive_max_pool2d/inner_fn_max_val: [1],
          adaptive_max_pool2d/start_index: [1], compute_indices_adaptive_pooling: [1, 2, 4, 5, 7]}
    triggers:
      - {ops: [adaptive_max_pool2d], traits: [extreme]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                  {
                      #pragma GCC ivdep
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(3L); x2+=static_cast<int64_t>(1L))
                      {
                          {
                              {
                                  auto tmp0 = x1;
                                  auto tmp1 = c10::convert<int64_t>(tmp0);
                                  auto tmp2 = 1L + x1;
                                  auto tmp3 = c10::convert<int64_t>(tmp2);
                                  auto tmp4 = tmp1 < tmp3;
                                  auto tmp5 = c10::div_floor_integer(static_cast<int64_t>(2L*x2), static_cast<int64_t>(3L));
                                  auto tmp6 = c10::convert<int64_t>(tmp5);
                                  auto tmp7 = c10::div_floor_integer(static_cast<int64_t>(4L + 2L*x2), static_cast<int64_t>(3L));
                                  auto tmp8 = c10::convert<int64_t>(tmp7);
                                  auto tmp9 = tmp6 < tmp8;
                                  auto tmp10 = tmp4 & tmp9;
                                  auto tmp11 = [&]
                                  {
                                      auto tmp12 = in_ptr0[static_cast<int64_t>(2L*x1 + 4L*x0 + (c10::div_floor_integer(static_cast<int64_t>(2L*x2), static_cast<int64_t>(3L))))];
                                      return tmp12;
                                  }
                                  ;
                                  auto tmp13 = tmp10 ? tmp11() : -std::numeric_limits<decltype(tmp11())>::infinity();
                                  auto tmp14 = 1L + (c10::div_floor_integer(static_cast<int64_t>(2L*x2), static_cast<int64_t>(3L)));
                                  auto tmp15 = c10::convert<int64_t>(tmp14);
                                  auto tmp16 = tmp15 < tmp8;
                                  auto tmp17 = tmp4 & tmp16;
                                  auto tmp18 = [&]
      ...
upstream: null
