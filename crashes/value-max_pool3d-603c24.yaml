format: 3
title: max_pool3d with padding and return_indices of a uint8 tensor returns the wrong index
kind: value
severity: bug
signature: inductor/lowering prims._low_memory_max_pool_with_offsets.default/value/integer
replay: python -m fuzz replay crashes/value-max_pool3d-603c24.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [1, 1, 1, 2], values: [0, 201]}
  body:
    - y1, y2 = max_pool3d(x, [1, 1, 2], padding=[0, 0, 1], return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0, 0, 0]
  eager: 0
  compiled: -1
  float64: 0
  wrong: 1 of 2
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: _max_pool_with_offsets, in the lowering of prims._low_memory_max_pool_with_offsets.default (_inductor/lowering.py:6237)
cured_by: [lowering prims._low_memory_max_pool_with_offsets.default]
related:
  - value-max_pool1d-f215ff.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [prims._low_memory_max_pool_with_offsets]
    harm: result
    needs: [integer, particular arguments]
    may_need: [ceil_mode=False, dilation=, kernel_size=, padding=, stride=]
    entry: _low_memory_max_pool_with_offsets
    lines: {_max_pool_with_offsets: [32], range_mask: [1, 2, 3], range_mask_high: [1, 2, 3], range_mask_low: [
        1, 2, 3]}
  - release: 2.13.0+cpu
    stage: lowering
    parts: [prims._low_memory_max_pool_with_offsets]
    harm: result
    needs: [integer, particular arguments]
    may_need: [ceil_mode=False, dilation=, kernel_size=, padding=, stride=]
    entry: _low_memory_max_pool_with_offsets
    lines: {_max_pool_with_offsets: [32], range_mask: [1, 2, 3], range_mask_high: [1, 2, 3], range_mask_low: [
        1, 2, 3]}
triggers:
  - {ops: [max_pool3d], traits: [integer]}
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
  extern "C"  void  kernel(const uint8_t* in_ptr0,
                         int64_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                  {
                      auto tmp0 = static_cast<int64_t>(0);
                      auto tmp1 = tmp0 >= tmp0;
                      auto tmp2 = static_cast<int64_t>(1);
                      auto tmp3 = tmp0 < tmp2;
                      auto tmp4 = tmp1 & tmp3;
                      auto tmp5 = (-1L) + 2L*x0;
                      auto tmp6 = c10::convert<int64_t>(tmp5);
                      auto tmp7 = at::vec::VectorizedN<int64_t,2>::arange(tmp6, 2);
                      auto tmp8 = at::vec::VectorizedN<int64_t,2>(tmp0);
                      auto tmp9 = at::vec::VecMask<int64_t,2>(tmp7 >= tmp8);
                      auto tmp10 = static_cast<int64_t>(2);
                      auto tmp11 = at::vec::VectorizedN<int64_t,2>(tmp10);
                      auto tmp12 = at::vec::VecMask<int64_t,2>(tmp7 < tmp11);
                      auto tmp13 = tmp9 & tmp12;
                      auto tmp14 = tmp4 & tmp4;
                      auto tmp15 = at::vec::VecMask<float,1>::from(tmp14);
                      auto tmp16 = tmp15 & tmp13;
                      auto tmp17 = [&]
                      {
                          auto tmp18 =
                          [&]
                          {
                              __at_align__ std::array<uint8_t, 32> tmpbuf;
                              #pragma GCC unroll 8
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                              {
                                  if (tmp16.is_masked(x0_inner))
                                  {
                                      tmpbuf[x0_inner] = in_ptr0[static_cast<int64_t>((-1L) + 2L*x0 + 2L*x0_inner)];
  ...
also_named:
  - inductor/lowering/prims._low_memory_max_pool_with_offsets/result/particular values
other_programs:
  - title: max_pool2d with stride and ceil_mode and padding and dilation=2 and return_indices of an int16
      tensor returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        x0: {dtype: int16, shape: [1000, 3, 4], values: {recipe: special, seed: 62}}
      body:
        - v0, v1 = max_pool2d(x0, 2, stride=[1, 4], ceil_mode=True, padding=[1, 1], dilation=2, return_indices=True)
      outputs: [v1]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: v1
      element: [11, 0, 0]
      eager: 5
      compiled: -5
      float64: 5
      wrong: 209 of 6000
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _max_pool_with_offsets, in the lowering of prims._low_memory_max_pool_with_offsets.default
      (_inductor/lowering.py:6277)
    cured_by: [lowering prims._low_memory_max_pool_with_offsets.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: lowering
        parts: [prims._low_memory_max_pool_with_offsets]
        harm: result
        needs: [particular values, varied values]
        may_need: [dilation=, kernel_size=, padding=, particular arguments, stride=]
        entry: _low_memory_max_pool_with_offsets
        lines: {_low_memory_max_pool_with_offsets: [9, 12, 13, 14, 15, 16, 17, 18, 19, 22, 23, 24, 25,
            26, 27, 28, 29, 30, 32], _max_pool_with_offsets: [10, 11, 12, 14, 15, 19, 23, 24, 26, 27,
            30, 31, 32, 36, 45, 46, 47, 48, 49, 50, 51, 52, 53, 55, 56, 57, 58, 59, 60, 61, 62, 63, 65,
            68, 72], _max_pool_with_offsets/<listcomp>: [0, 1, 2, 4], _max_pool_with_offsets/fn_inner: [
            1, 2, 3, 5, 7], _max_pool_with_offsets/fn_inner/<listcomp>: [0, 1, 2], _pool_argmax_inner_fn: [
            3, 4, 5, 6, 8, 11, 15], _pool_argmax_inner_fn/inner_fn_with_index: [1, 2], max_pool_checks: [
            3, 5, 7, 10, 11, 12, 13, 15, 17, 19, 21, 23, 25, 28, 29, 30, 33], range_mask: [1, 2, 3], range_mask_high: [
            1, 2, 3], range_mask_low: [1, 2, 3], should_fallback_max_pool_with_indices: [1, 2, 3]}
    triggers:
      - {ops: [max_pool2d], traits: [integer]}
    generated: |-
      extern "C"  void  kernel(const int16_t* in_ptr0,
                             int64_t* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(1000L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(3L); x1+=static_cast<int64_t>(1L))
                  {
                      #pragma GCC ivdep
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(1L))
                      {
                          {
                              {
                                  auto tmp0 = (-1L) + x1;
                                  auto tmp1 = c10::convert<int64_t>(tmp0);
                                  auto tmp2 = static_cast<int64_t>(0);
                                  auto tmp3 = tmp1 >= tmp2;
                                  auto tmp4 = static_cast<int64_t>(3);
                                  auto tmp5 = tmp1 < tmp4;
                                  auto tmp6 = tmp3 & tmp5;
                                  auto tmp7 = (-1L) + 4L*x2;
                                  auto tmp8 = c10::convert<int64_t>(tmp7);
                                  auto tmp9 = tmp8 >= tmp2;
                                  auto tmp10 = static_cast<int64_t>(4);
                                  auto tmp11 = tmp8 < tmp10;
                                  auto tmp12 = tmp9 & tmp11;
                                  auto tmp13 = tmp6 & tmp12;
                                  auto tmp14 = [&]
                                  {
                                      auto tmp15 = in_ptr0[static_cast<int64_t>((-5L) + 4L*x1 + 4L*x2 + 12L*x0)];
                                      return tmp15;
                                  }
                                  ;
                                  auto tmp16 = tmp13 ? tmp14() : static_cast<decltype(tmp14())>(-32768);
                                  auto tmp17 = 1L + 4L*x2;
                                  auto tmp18 = c10::convert<int64_t>(tmp17);
      ...
upstream: null
# This join is model-labelled.
same_as: [inductor/lowering/prims._low_memory_max_pool_with_offsets/result/particular values]
