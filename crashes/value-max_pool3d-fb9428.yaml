format: 2
title: max_pool3d on NaN, inf or huge values returns the wrong index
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
first_wrong_stage: inductor
blame: max_pool3d_with_indices, the lowering of aten.max_pool3d_with_indices.default (_inductor/lowering.py)
cured_by: [lowering aten.max_pool3d_with_indices.default]
triggers:
  - {ops: [max_pool], traits: [extreme]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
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
upstream: null
