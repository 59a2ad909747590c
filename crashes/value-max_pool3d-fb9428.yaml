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
upstream: null
