format: 3
title: fractional_max_pool3d with _random_samples returns 48, not -67
kind: value
severity: bug
signature: inductor/lowering aten.fractional_max_pool3d.default/value
replay: python -m fuzz replay crashes/value-fractional_max_pool3d-9d41c4.yaml
program:
  inputs:
    a: {dtype: float32, shape: [1, 1, 3], values: [0.84375, 0.453125, 0.671875]}
    x: {dtype: float32, shape: [1, 6, 3, 8], values: {recipe: small-integers, seed: 1}}
  body:
    - y = fractional_max_pool3d(x, [1, 1, 1], [4, 1, 4], _random_samples=a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 1, 0, 0]
  eager: -67.0
  compiled: 48.0
  float64: -67.0
  wrong: 7 of 16
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: _fractional_max_pool, in the lowering of aten.fractional_max_pool3d.default (_inductor/lowering.py:7129)
cured_by: [lowering aten.fractional_max_pool3d.default]
related:
  - value-fractional_max_pool2d-dfff34.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.fractional_max_pool3d]
    harm: result
    may_need: [kernel_size=, output_size=, particular sizes, particular values, varied values]
    entry: fractional_max_pool3d
    lines: {_fractional_max_pool: [1, 2, 4, 5, 14, 17, 19, 23, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
        41, 43, 44, 45, 46, 47, 48, 49, 50, 51, 53, 55, 58, 60, 64, 65, 67], _fractional_max_pool/<listcomp>: [
        0, 1, 2, 3, 4, 5, 6, 7, 9], _fractional_max_pool/fn_inner: [1, 2], _fractional_max_pool/increments_to_index: [
        1, 2, 3, 5], _fractional_max_pool/increments_to_index/<listcomp>: [0, 1, 2], _fractional_pooling_offsets: [
        1, 2, 3, 4, 6, 41], _fractional_pooling_offsets/load: [6, 8, 9, 12, 23, 24, 25, 26, 27, 29, 30,
        31, 32, 33], _pool_argmax_inner_fn: [3, 4, 5, 6, 8, 11, 15], _pool_offsets_to_indices: [9, 10,
        11, 13, 22, 23, 24, 25, 26, 28], _pool_offsets_to_indices/offsets_to_indices: [1, 2, 3, 4, 5,
        6], fractional_max_pool3d: [2]}
  - release: 2.13.0+cpu
    stage: lowering
    parts: [aten.fractional_max_pool3d]
    harm: result
    may_need: [kernel_size=, output_size=, particular sizes, particular values, varied values]
    entry: fractional_max_pool3d
    lines: {_fractional_max_pool: [1, 2, 4, 5, 14, 17, 19, 23, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
        41, 43, 44, 45, 46, 47, 48, 49, 50, 51, 53, 54, 57, 58, 62, 63, 65], _fractional_max_pool/<listcomp>: [
        0, 1, 2, 3, 4, 5, 6, 7, 9], _fractional_max_pool/fn_inner: [1, 2], _fractional_max_pool/increments_to_index: [
        1, 2, 3, 5], _fractional_max_pool/increments_to_index/<listcomp>: [0, 1, 2], _fractional_pooling_offsets: [
        1, 2, 3, 4, 6, 41], _fractional_pooling_offsets/load: [6, 8, 9, 12, 23, 24, 25, 26, 27, 29, 30,
        31, 32, 33], _pool_offsets_to_indices: [9, 10, 11, 13, 22, 23, 24, 25, 26, 28], _pool_offsets_to_indices/offsets_to_indices: [
        1, 2, 3, 4, 5, 6], fractional_max_pool3d: [2]}
triggers:
  - {ops: [fractional_max_pool3d], traits: []}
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
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(4L); x1+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(1)))
                      {
                          for (int64_t x1_tail = static_cast<int64_t>(0L);x1_tail < static_cast<int64_t>(4L); x1_tail++)
                          {
                              auto tmp0 = in_ptr0[static_cast<int64_t>(2L)];
                              auto tmp27 = in_ptr0[static_cast<int64_t>(1L)];
                              auto tmp53 = in_ptr0[static_cast<int64_t>(0L)];
                              auto tmp1 = static_cast<double>(5.0);
                              auto tmp2 = static_cast<double>(3.0);
                              auto tmp3 = tmp1 / tmp2;
                              auto tmp4 = static_cast<int64_t>(3);
                              auto tmp5 = tmp4 == 0;
                              auto tmp6 = tmp5 ? 0 : tmp3;
                              auto tmp7 = x0;
                              auto tmp8 = c10::convert<float>(tmp7);
                              auto tmp9 = float(tmp8 + tmp0);
                              auto tmp10 = double(tmp9 * tmp6);
                              auto tmp11 = std::trunc(tmp10);
                              auto tmp12 = double(tmp0 * tmp6);
                              auto tmp13 = std::trunc(tmp12);
                              auto tmp14 = double(tmp11 - tmp13);
                              auto tmp15 = c10::convert<int64_t>(tmp14);
                              auto tmp16 = tmp8 < tmp4;
                              auto tmp17 = static_cast<int64_t>(5);
                              auto tmp18 = tmp16 ? tmp15 : tmp17;
                              auto tmp19 = 6L;
                              auto tmp20 = c10::convert<int64_t>(tmp19);
  ...
upstream: null
