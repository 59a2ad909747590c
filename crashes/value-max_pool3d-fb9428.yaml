format: 3
title: max_pool3d with return_indices on NaN, inf or huge values returns the wrong index
kind: value
severity: bug
signature: inductor/lowering aten.max_pool3d_with_indices.default/value/extreme
replay: python -m fuzz replay crashes/value-max_pool3d-fb9428.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3, 3, 3, 3], values: [.nan, -0.5, -.inf, 9.999999747378752e-05, 1.1754943508222875e-38,
        -1.0, 0.0, 9.999999747378752e-05, .nan, .inf, .nan, 1.1754943508222875e-38, .nan, .nan, .inf,
        1.1754943508222875e-38, -0.0, -.inf, -.inf, 9.999999747378752e-05, 1.1754943508222875e-38, .nan,
        0.0, 1.0, 2.5, .nan, 1.1754943508222875e-38, 2.5, 9.999999747378752e-05, 2.5, 1.1754943508222875e-38,
        9.999999747378752e-05, 1.1754943508222875e-38, 9.999999747378752e-05, -1.0, .nan, -3.4028234663852886e+38,
        -3.4028234663852886e+38, -3.4028234663852886e+38, 9.999999747378752e-05, -.inf, .inf, .nan, .inf,
        9.999999747378752e-05, 3.4028234663852886e+38, -0.0, .nan, 0.0, 1.0, .nan, .nan, 0.5, 9.999999747378752e-05,
        -1.0, 3.4028234663852886e+38, -1.0, 0.0, .nan, 1.0, 1.1754943508222875e-38, 9.999999747378752e-05,
        9.999999747378752e-05, 0.5, 2.5, 2.0, -3.4028234663852886e+38, 1.0, 3.4028234663852886e+38, 2.5,
        -.inf, -0.0, 2.0, .nan, 2.0, 9.999999747378752e-05, -1.0, 1.1754943508222875e-38, 9.999999747378752e-05,
        -0.5, -.inf, -1.0, -1.0, -0.0, 0.0, .nan, 9.999999747378752e-05, .inf, .nan, -3.4028234663852886e+38,
        -3.4028234663852886e+38, 9.999999747378752e-05, -0.5, -3.4028234663852886e+38, .nan, 2.5, 3.4028234663852886e+38,
        -3.4028234663852886e+38, 0.0, .nan, .nan, -0.5, 1.1754943508222875e-38, 1.0, .inf, 2.5, .nan,
        1.1754943508222875e-38, .nan, 9.999999747378752e-05, 9.999999747378752e-05, 9.999999747378752e-05,
        1.0, -.inf, 9.999999747378752e-05, .inf, 0.5, -.inf, -3.4028234663852886e+38, .nan, 0.0, 1.1754943508222875e-38,
        2.5, .nan, .inf, .nan, 1.1754943508222875e-38, .nan, 1.1754943508222875e-38, .nan, 1.1754943508222875e-38,
        .nan, -.inf, .inf, 1.1754943508222875e-38, -1.0, -0.5, 1.1754943508222875e-38, .nan, .nan, -0.5,
        -.inf, 1.0, 3.4028234663852886e+38, -0.0, -0.5, 3.4028234663852886e+38, -3.4028234663852886e+38,
        1.0, 0.0, 9.999999747378752e-05, .nan, 1.1754943508222875e-38, -1.0, 2.5, -3.4028234663852886e+38,
        -1.0, -3.4028234663852886e+38, -3.4028234663852886e+38, 2.5, -0.5, -1.0, .inf, 3.4028234663852886e+38,
        -3.4028234663852886e+38, .inf, 3.4028234663852886e+38, 1.0, .nan, 1.1754943508222875e-38, 1.0,
        .inf, .inf, 3.4028234663852886e+38, .inf, 2.0, .inf, 2.0, -3.4028234663852886e+38, 2.5, 2.0, -0.5,
        -3.4028234663852886e+38, 2.0, .nan, 0.5, -0.5, 1.1754943508222875e-38, -1.0, 0.5, 0.5, -0.5, 1.1754943508222875e-38,
        1.1754943508222875e-38, .nan, -.inf, 1.0, -0.0, -0.5, 1.0, 2.0, 1.1754943508222875e-38, -0.5,
        3.4028234663852886e+38, 1.1754943508222875e-38, 2.0, -0.5, -1.0, -.inf, .nan, .nan, -0.0, 0.0,
        .inf, 9.999999747378752e-05, .nan, .inf, -0.5, 0.5, 2.5, .nan, -3.4028234663852886e+38, 1.1754943508222875e-38,
        3.4028234663852886e+38, -0.5, -3.4028234663852886e+38, 0.5, .inf, -.inf, -1.0, 9.999999747378752e-05,
        -.inf, -0.0, -.inf, 9.999999747378752e-05, -3.4028234663852886e+38, 1.0, 0.0, -1.0, -0.5, 9.999999747378752e-05,
        .nan, 0.5]}
  body:
    - y1, y2 = max_pool3d(x, 3, return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0, 0, 0, 0]
  eager: 25
  compiled: 0
  float64: 25
  wrong: 9 of 9
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: the cpp stage, in the code for aten.max_pool3d_with_indices.default
cured_by: [lowering aten.max_pool3d_with_indices.default]
related:
  - value-max_pool3d-f5239d.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [aten.max_pool3d_with_indices]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [kernel_size=, particular arguments, stride=, 'stride=[]']
    entry: max_pool3d_with_indices
    lines: {CppScheduling.codegen_outer_loop_node: [10, 11, 12, 13, 14, 19, 233, 235, 236, 237, 241, 242,
        243, 247, 248, 249, 250], CppScheduling.codegen_outer_loop_node/try_outer_loop_fusion_with_local_buf: [
        4, 8, 9, 11, 23, 25, 26, 28, 148, 149, 158, 159, 163, 164, 165, 166, 168, 178, 191, 194, 195,
        197], CppScheduling.codegen_outer_loop_node/try_outer_loop_fusion_with_local_buf/<genexpr>: [
        0, 1, 2], CppScheduling.codegen_outer_loop_node/try_outer_loop_fusion_with_local_buf/fallback_without_local_buffers: [
        1, 5], CppScheduling.codegen_outer_loop_node/try_outer_loop_fusion_with_local_buf/get_call_ranges: [
        1, 5, 6, 7, 8, 9, 10], CppScheduling.codegen_outer_loop_node/try_outer_loop_fusion_with_local_buf/get_call_ranges/<lambda>: [
        0], max_pool3d_with_indices: [9, 10]}
  - release: 2.13.0+cpu
    stage: lowering
    parts: [aten.max_pool3d_with_indices]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [kernel_size=, particular arguments, stride=, 'stride=[]']
    entry: max_pool3d_with_indices
    lines: {_low_memory_max_pool_offsets_to_indices: [7, 9, 16, 17], _low_memory_max_pool_offsets_to_indices/increments_to_index: [
        1, 2, 4], _low_memory_max_pool_offsets_to_indices/increments_to_index/<listcomp>: [0, 1, 2], _max_pool_with_indices: [
        9, 10, 13, 14, 17, 18, 19, 20, 21, 22, 23, 26], _max_pool_with_offsets: [10, 11, 12, 14, 15, 19,
        23, 24, 26, 27, 30, 31, 34, 36, 45, 46, 47, 48, 49, 50, 51, 52, 53, 55, 56, 57, 58, 59, 60, 61,
        62, 63, 65, 67, 68, 70, 72], _max_pool_with_offsets/<genexpr>: [0], _max_pool_with_offsets/<listcomp>: [
        0, 1, 2, 4], _max_pool_with_offsets/fn_inner: [1, 2, 3, 5, 7], _max_pool_with_offsets/fn_inner/<listcomp>: [
        0, 1, 2], _pool_offsets_to_indices: [9, 10, 11, 13, 22, 23, 24, 25, 26, 28], _pool_offsets_to_indices/offsets_to_indices: [
        1, 2, 3, 4, 5, 6], max_pool3d_with_indices: [9, 10], max_pool_checks: [3, 4, 5, 6, 7, 8, 10, 11,
        12, 13, 15, 16, 17, 18, 19, 20, 22, 23, 26], should_fallback_max_pool_with_indices: [1, 2, 3]}
triggers:
  - {ops: [max_pool3d], traits: [extreme]}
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
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         int64_t* out_ptr0,
                         int64_t* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(9L); x0+=static_cast<int64_t>(1L))
          {
              {
                  IndexValue<float> tmp_acc0 = IndexValue<float>{0, -std::numeric_limits<float>::infinity()};
                  IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(-std::numeric_limits<float>::infinity());
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(27L); x1+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0) && x1 < static_cast<int64_t>(16L)))
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 27L*x0), static_cast<int64_t>(16));
                              auto tmp1 = x1;
                              auto tmp2 = c10::convert<int64_t>(tmp1);
                              auto tmp3 = at::vec::VectorizedN<int64_t,2>::arange(tmp2, 1);
                              tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, x1);
                          }
                          if(C10_UNLIKELY(x1 >= static_cast<int64_t>(16L) && x1 < static_cast<int64_t>(27L)))
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 27L*x0), static_cast<int64_t>(11L));
                              auto tmp1 = x1;
                              auto tmp2 = c10::convert<int64_t>(tmp1);
                              auto tmp3 = at::vec::VectorizedN<int64_t,2>::arange(tmp2, 1);
                              tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, x1, static_cast<int64_t>(11L));
                          }
                      }
                  }
                  tmp_acc0 = argmax_combine(tmp_acc0, argmax_vec_reduce_all(tmp_acc0_vec));
                  out_ptr0[static_cast<int64_t>(x0)] = static_cast<int64_t>(tmp_acc0.index);
              }
          }
      }
      {
  ...
also_named:
  - inductor/triton/aten.max_pool3d_with_indices/result/particular values
other_programs:
  - title: max_pool3d with ceil_mode and return_indices on NaN, inf or huge values returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 4, 1, 2], values: [0.0, .nan, 1.1754943508222875e-38, -0.0, 2.5,
            2.0, .nan, -1.0]}
      body:
        - y1, y2 = max_pool3d(x, [4, 2, 4], ceil_mode=True, return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 0, 0]
      eager: 6
      compiled: 1
      float64: 6
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: the cpp stage, in the code for aten.max_pool3d_with_indices.default
    cured_by: [lowering aten.max_pool3d_with_indices.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [aten.max_pool3d_with_indices]
        harm: result
        needs: [particular values, varied values]
        may_need: [extreme, kernel_size=, stride=, 'stride=[]']
        entry: max_pool3d_with_indices
        lines: {_max_pool_with_offsets: [10, 11, 12, 14, 15, 19, 23, 24, 26, 27, 30, 31, 36, 45, 46, 47,
            48, 49, 50, 51, 52, 53, 55, 56, 57, 58, 59, 60, 61, 62, 63, 65, 67, 68, 70, 72], _max_pool_with_offsets/<listcomp>: [
            0, 1, 2, 4], _max_pool_with_offsets/fn_inner: [1, 2, 3, 5, 7], _max_pool_with_offsets/fn_inner/<listcomp>: [
            0, 1, 2], max_pool3d_with_indices: [9, 10]}
    triggers:
      - {ops: [max_pool3d], traits: [extreme]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             int64_t* out_ptr0,
                             int64_t* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  IndexValue<float> tmp_acc0 = IndexValue<float>{0, -std::numeric_limits<float>::infinity()};
                  IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(-std::numeric_limits<float>::infinity());
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(1L))
                  {
                      for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                      {
                          for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(4L); x2+=static_cast<int64_t>(16L))
                          {
                              {
                                  if(C10_LIKELY(x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(4L)))
                                  {
                                      auto tmp0 = x0;
                                      auto tmp1 = c10::convert<int64_t>(tmp0);
                                      auto tmp2 = static_cast<int64_t>(0);
                                      auto tmp3 = tmp1 >= tmp2;
                                      auto tmp4 = static_cast<int64_t>(4);
                                      auto tmp5 = tmp1 < tmp4;
                                      auto tmp6 = tmp3 & tmp5;
                                      auto tmp7 = x1;
                                      auto tmp8 = c10::convert<int64_t>(tmp7);
                                      auto tmp9 = tmp8 >= tmp2;
                                      auto tmp10 = static_cast<int64_t>(1);
                                      auto tmp11 = tmp8 < tmp10;
                                      auto tmp12 = tmp9 & tmp11;
                                      auto tmp13 = x2;
                                      auto tmp14 = c10::convert<int64_t>(tmp13);
                                      auto tmp15 = at::vec::VectorizedN<int64_t,2>::arange(tmp14, 1);
                                      auto tmp16 = at::vec::VectorizedN<int64_t,2>(tmp2);
                                      auto tmp17 = at::vec::VecMask<int64_t,2>(tmp15 >= tmp16);
                                      auto tmp18 = static_cast<int64_t>(2);
                                      auto tmp19 = at::vec::VectorizedN<int64_t,2>(tmp18);
                                      auto tmp20 = at::vec::VecMask<int64_t,2>(tmp15 < tmp19);
      ...
  - title: max_pool3d with return_indices on NaN, inf or huge values returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [3, 3, 3, 3, 3], values: [.nan, -0.5, -.inf, 9.999999747378752e-05,
            1.1754943508222875e-38, -1.0, 0.0, 9.999999747378752e-05, .nan, .inf, .nan, 1.1754943508222875e-38,
            .nan, .nan, .inf, 1.1754943508222875e-38, -0.0, -.inf, -.inf, 9.999999747378752e-05, 1.1754943508222875e-38,
            .nan, 0.0, 1.0, 2.5, .nan, 1.1754943508222875e-38, 2.5, 9.999999747378752e-05, 2.5, 1.1754943508222875e-38,
            9.999999747378752e-05, 1.1754943508222875e-38, 9.999999747378752e-05, -1.0, .nan, -3.4028234663852886e+38,
            -3.4028234663852886e+38, -3.4028234663852886e+38, 9.999999747378752e-05, -.inf, .inf, .nan,
            .inf, 9.999999747378752e-05, 3.4028234663852886e+38, -0.0, .nan, 0.0, 1.0, .nan, .nan, 0.5,
            9.999999747378752e-05, -1.0, 3.4028234663852886e+38, -1.0, 0.0, .nan, 1.0, 1.1754943508222875e-38,
            9.999999747378752e-05, 9.999999747378752e-05, 0.5, 2.5, 2.0, -3.4028234663852886e+38, 1.0,
            3.4028234663852886e+38, 2.5, -.inf, -0.0, 2.0, .nan, 2.0, 9.999999747378752e-05, -1.0, 1.1754943508222875e-38,
            9.999999747378752e-05, -0.5, -.inf, -1.0, -1.0, -0.0, 0.0, .nan, 9.999999747378752e-05, .inf,
            .nan, -3.4028234663852886e+38, -3.4028234663852886e+38, 9.999999747378752e-05, -0.5, -3.4028234663852886e+38,
            .nan, 2.5, 3.4028234663852886e+38, -3.4028234663852886e+38, 0.0, .nan, .nan, -0.5, 1.1754943508222875e-38,
            1.0, .inf, 2.5, .nan, 1.1754943508222875e-38, .nan, 9.999999747378752e-05, 9.999999747378752e-05,
            9.999999747378752e-05, 1.0, -.inf, 9.999999747378752e-05, .inf, 0.5, -.inf, -3.4028234663852886e+38,
            .nan, 0.0, 1.1754943508222875e-38, 2.5, .nan, .inf, .nan, 1.1754943508222875e-38, .nan, 1.1754943508222875e-38,
            .nan, 1.1754943508222875e-38, .nan, -.inf, .inf, 1.1754943508222875e-38, -1.0, -0.5, 1.1754943508222875e-38,
            .nan, .nan, -0.5, -.inf, 1.0, 3.4028234663852886e+38, -0.0, -0.5, 3.4028234663852886e+38,
            -3.4028234663852886e+38, 1.0, 0.0, 9.999999747378752e-05, .nan, 1.1754943508222875e-38, -1.0,
            2.5, -3.4028234663852886e+38, -1.0, -3.4028234663852886e+38, -3.4028234663852886e+38, 2.5,
            -0.5, -1.0, .inf, 3.4028234663852886e+38, -3.4028234663852886e+38, .inf, 3.4028234663852886e+38,
            1.0, .nan, 1.1754943508222875e-38, 1.0, .inf, .inf, 3.4028234663852886e+38, .inf, 2.0, .inf,
            2.0, -3.4028234663852886e+38, 2.5, 2.0, -0.5, -3.4028234663852886e+38, 2.0, .nan, 0.5, -0.5,
            1.1754943508222875e-38, -1.0, 0.5, 0.5, -0.5, 1.1754943508222875e-38, 1.1754943508222875e-38,
            .nan, -.inf, 1.0, -0.0, -0.5, 1.0, 2.0, 1.1754943508222875e-38, -0.5, 3.4028234663852886e+38,
            1.1754943508222875e-38, 2.0, -0.5, -1.0, -.inf, .nan, .nan, -0.0, 0.0, .inf, 9.999999747378752e-05,
            .nan, .inf, -0.5, 0.5, 2.5, .nan, -3.4028234663852886e+38, 1.1754943508222875e-38, 3.4028234663852886e+38,
            -0.5, -3.4028234663852886e+38, 0.5, .inf, -.inf, -1.0, 9.999999747378752e-05, -.inf, -0.0,
            -.inf, 9.999999747378752e-05, -3.4028234663852886e+38, 1.0, 0.0, -1.0, -0.5, 9.999999747378752e-05,
            .nan, 0.5]}
      body:
        - y1, y2 = max_pool3d(x, 3, return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 0, 0, 0]
      eager: 25
      compiled: 0
      float64: 25
      wrong: 9 of 9
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: _max_pool_with_offsets, in the lowering of aten.max_pool3d_with_indices.default (_inductor/lowering.py:5534)
    cured_by: [lowering aten.max_pool3d_with_indices.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: lowering
        parts: [aten.max_pool3d_with_indices]
        harm: result
        needs: [extreme, particular values, varied values]
        may_need: [kernel_size=, particular arguments, stride=, 'stride=[]']
        entry: max_pool3d_with_indices
        lines: {_low_memory_max_pool_offsets_to_indices: [7, 9, 16, 17], _low_memory_max_pool_offsets_to_indices/increments_to_index: [
            1, 2, 4], _low_memory_max_pool_offsets_to_indices/increments_to_index/<listcomp>: [0, 1, 2],
          _max_pool_with_indices: [9, 10, 13, 14, 17, 18, 19, 20, 21, 22, 23, 26], _max_pool_with_offsets: [
            10, 11, 12, 14, 15, 19, 23, 24, 26, 27, 30, 31, 34, 36, 45, 46, 47, 48, 49, 50, 51, 52, 53,
            55, 56, 57, 58, 59, 60, 61, 62, 63, 65, 67, 68, 70, 72], _max_pool_with_offsets/<genexpr>: [
            0], _max_pool_with_offsets/<listcomp>: [0, 1, 2, 4], _max_pool_with_offsets/fn_inner: [1,
            2, 3, 5, 7], _max_pool_with_offsets/fn_inner/<listcomp>: [0, 1, 2], _pool_offsets_to_indices: [
            9, 10, 11, 13, 22, 23, 24, 25, 26, 28], _pool_offsets_to_indices/offsets_to_indices: [1, 2,
            3, 4, 5, 6], max_pool3d_with_indices: [9, 10], max_pool_checks: [3, 4, 5, 6, 7, 8, 10, 11,
            12, 13, 15, 16, 17, 18, 19, 20, 22, 23, 26], should_fallback_max_pool_with_indices: [1, 2,
            3]}
    triggers:
      - {ops: [max_pool3d], traits: [extreme]}
    generated: |-
      extern "C"  void  kernel(int64_t* in_out_ptr0,
                             const float* in_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          auto out_ptr0 = in_out_ptr0;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(9L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      IndexValue<float> tmp_acc0 = IndexValue<float>{0, -std::numeric_limits<float>::infinity()};
                      IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(-std::numeric_limits<float>::infinity());
                      for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(27L); x1+=static_cast<int64_t>(8L))
                      {
                          {
                              if(C10_LIKELY(x1 >= static_cast<int64_t>(0) && x1 < static_cast<int64_t>(24L)))
                              {
                                  auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 27L*x0), static_cast<int64_t>(8));
                                  tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, x1);
                              }
                              if(C10_UNLIKELY(x1 >= static_cast<int64_t>(24L) && x1 < static_cast<int64_t>(27L)))
                              {
                                  auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 27L*x0), static_cast<int64_t>(3L));
                                  tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, x1, static_cast<int64_t>(3L));
                              }
                          }
                      }
                      tmp_acc0 = argmax_combine(tmp_acc0, argmax_vec_reduce_all(tmp_acc0_vec));
                      in_out_ptr0[static_cast<int64_t>(x0)] = static_cast<int64_t>(tmp_acc0.index);
                  }
              }
          }
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(9L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(8L)))
                      {
                          auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
      ...
  - title: max_pool3d with ceil_mode and return_indices on NaN, inf or huge values returns the wrong index
      (triton-interpreter@sm90, simulated)
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 4, 1, 2], values: [0.0, .nan, 1.1754943508222875e-38, -0.0, 2.5,
            2.0, .nan, -1.0]}
      body:
        - y1, y2 = max_pool3d(x, [4, 2, 4], ceil_mode=True, return_indices=True)
      outputs: [y2]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 0, 0]
      eager: 6
      compiled: 1
      float64: 6
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: triton-interpreter@sm90
    blame: the triton stage, in the code for aten.max_pool3d_with_indices.default
    cured_by: [lowering aten.max_pool3d_with_indices.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: triton
        parts: [aten.max_pool3d_with_indices]
        harm: result
        needs: [particular values, varied values]
        may_need: [a persistent reduction, extreme, kernel_size=, stride=, 'stride=[]']
        entry: max_pool3d_with_indices
        lines: {_max_pool_with_offsets: [10, 11, 12, 14, 15, 19, 23, 24, 26, 27, 30, 31, 36, 45, 46, 47,
            48, 49, 50, 51, 52, 53, 55, 56, 57, 58, 59, 60, 61, 62, 63, 65, 67, 68, 70, 72], _max_pool_with_offsets/<listcomp>: [
            0, 1, 2, 4], _max_pool_with_offsets/fn_inner: [1, 2, 3, 5, 7], _max_pool_with_offsets/fn_inner/<listcomp>: [
            0, 1, 2], max_pool3d_with_indices: [9, 10]}
    triggers:
      - {ops: [max_pool3d], traits: [extreme]}
    generated: |-
      def triton_per_fused_max_pool3d_with_indices_0(in_ptr0, out_ptr1, xnumel, r0_numel, XBLOCK : tl.constexpr):
          xnumel = 1
          r0_numel = 32
          R0_BLOCK: tl.constexpr = 32
          rnumel = r0_numel
          RBLOCK: tl.constexpr = R0_BLOCK
          xoffset = tl.program_id(0) * XBLOCK
          xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
          xmask = tl.full([XBLOCK], True, tl.int1)[:, None]
          r0_index = tl.arange(0, R0_BLOCK)[None, :]
          r0_offset = 0
          r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
          roffset = r0_offset
          rindex = r0_index
          r0_2 = r0_index // 8
          r0_1 = ((r0_index // 4) % 2)
          r0_0 = (r0_index % 4)
          r0_3 = r0_index
          tmp0 = (r0_2).to(tl.int32)
          tmp1 = tl.full([1, 1], 0, tl.int64)
          tmp2 = tmp0 >= tmp1
          tmp3 = tl.full([1, 1], 4, tl.int64)
          tmp4 = tmp0 < tmp3
          tmp5 = tmp2 & tmp4
          tmp6 = (r0_1).to(tl.int32)
          tmp7 = tmp6 >= tmp1
          tmp8 = tl.full([1, 1], 1, tl.int64)
          tmp9 = tmp6 < tmp8
          tmp10 = tmp7 & tmp9
          tmp11 = (r0_0).to(tl.int32)
          tmp12 = tmp11 >= tmp1
          tmp13 = tl.full([1, 1], 2, tl.int64)
          tmp14 = tmp11 < tmp13
          tmp15 = tmp12 & tmp14
          tmp16 = tmp5 & tmp10
          tmp17 = tmp16 & tmp15
          tmp18 = tl.load(in_ptr0 + (tl.broadcast_to(r0_0 + 2*r0_2, [XBLOCK, R0_BLOCK])), tmp17, eviction_policy='evict_last', other=float("-inf"))
          tmp19 = (r0_3).to(tl.int32)
          tmp20 = tl.broadcast_to(tmp18, [XBLOCK, R0_BLOCK])
          tmp22 = tl.broadcast_to(rindex, tmp20.shape)
      ...
upstream: null
# This join is model-labelled.
same_as: [inductor/triton/aten.max_pool3d_with_indices/result/particular values]
