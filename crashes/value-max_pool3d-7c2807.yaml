format: 2
title: max_pool3d of a transposed tensor returns the wrong index
kind: value
severity: bug
signature: inductor/lowering aten.max_pool3d_with_indices.default/value/strided
replay: python -m fuzz replay crashes/value-max_pool3d-7c2807.yaml
program:
  inputs:
    base: {dtype: float32, shape: [3, 3, 3, 3], values: {recipe: small-integers, seed: 0}}
  setup:
    - x = permute(base, [0, 1, 3, 2])
  body:
    - y1, y2 = max_pool3d(x, [3, 3, 3], return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [2, 0, 0, 0]
  eager: 11
  compiled: 15
  float64: 11
  wrong: 3 of 3
  dynamo_same: false
first_wrong_stage: inductor
blame: max_pool3d_with_indices, the lowering of aten.max_pool3d_with_indices.default (_inductor/lowering.py)
cured_by: [lowering aten.max_pool3d_with_indices.default]
triggers:
  - {ops: [max_pool], traits: [strided]}
  - {ops: [max_pool], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(int64_t* in_out_ptr0,
                         const float* in_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      auto out_ptr0 = in_out_ptr0;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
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
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(3L)))
                  {
                      auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(3L));
  ...
also_named:
  - inductor/cpp/value/max_pool/strided
upstream: null
