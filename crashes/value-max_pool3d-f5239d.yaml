format: 2
title: max_pool3d of a transposed tensor returns the wrong index
kind: value
severity: bug
signature: inductor/lowering aten.max_pool2d_with_indices.default/value/strided
replay: python -m fuzz replay crashes/value-max_pool3d-f5239d.yaml
program:
  inputs:
    base: {dtype: float32, shape: [1, 2, 2, 1], values: [1.33258855342865, 1.412081003189087, -1.4529080390930176,
        -0.17758390307426453]}
  setup:
    - x = permute(base, [0, 2, 1, 3])
  body:
    - y1, y2 = max_pool3d(x, [2, 2, 1], return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0, 0, 0]
  eager: 2
  compiled: 1
  float64: 2
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: _low_memory_max_pool_with_offsets, the lowering of prims._low_memory_max_pool_with_offsets.default (_inductor/lowering.py)
cured_by: [lowering prims._low_memory_max_pool_with_offsets.default]
triggers:
  - {ops: [max_pool], traits: [backward, strided]}
  - {ops: [max_pool], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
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
          {
              IndexValue<float> tmp_acc0 = IndexValue<float>{0, -std::numeric_limits<float>::infinity()};
              IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(-std::numeric_limits<float>::infinity());
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                          tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, x0, static_cast<int64_t>(4L));
                      }
                  }
              }
              tmp_acc0 = argmax_combine(tmp_acc0, argmax_vec_reduce_all(tmp_acc0_vec));
              out_ptr0[static_cast<int64_t>(0L)] = static_cast<int64_t>(tmp_acc0.index);
          }
      }
      {
          {
              {
                  auto tmp0 = out_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = c10::convert<int8_t>(tmp0);
                  auto tmp2 = 4L;
                  auto tmp3 = c10::convert<int64_t>(tmp2);
                  auto tmp4 = int64_t(tmp1 + tmp3);
                  auto tmp5 = tmp1 < 0;
                  auto tmp6 = tmp5 ? tmp4 : tmp1;
                  auto tmp7 = tmp6;
                  auto tmp8 = c10::convert<int64_t>(tmp7);
                  TORCH_CHECK((0 <= tmp8) & (tmp8 < 4L), "index out of bounds: 0 <= tmp8 < 4L");
                  in_out_ptr0[static_cast<int64_t>(0L)] = tmp8;
              }
          }
  ...
also_named:
  - inductor/cpp/value/max_pool/strided
  - inductor/lowering aten.max_pool3d_with_indices.default/value/strided
  - inductor/lowering prims._low_memory_max_pool_with_offsets.default/value/strided
other_programs:
  - title: max_pool3d of a transposed tensor returns the wrong index
    kind: value
    severity: bug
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
      - {ops: [max_pool], traits: [backward, strided]}
      - {ops: [max_pool], traits: [strided]}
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
  - title: max_pool2d of a transposed tensor returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [1, 12, 12], values: {recipe: small-integers, seed: 0}}
      setup:
        - x = permute(base, [0, 2, 1])
      body:
        - y1, y2 = max_pool2d(x, [6, 6], return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 1]
      eager: 55
      compiled: 22
      float64: 55
      wrong: 2 of 4
      dynamo_same: false
    first_wrong_stage: inductor
    blame: max_pool2d_with_indices, the lowering of aten.max_pool2d_with_indices.default (_inductor/lowering.py)
    cured_by: [lowering aten.max_pool2d_with_indices.default]
    triggers:
      - {ops: [adaptive_max_pool], traits: [strided]}
      - {ops: [max_pool], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             int64_t* out_ptr0,
                             int64_t* out_ptr1)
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
                      {
                          IndexValue<float> tmp_acc0 = IndexValue<float>{0, -std::numeric_limits<float>::infinity()};
                          IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(-std::numeric_limits<float>::infinity());
                          for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(6L); x2+=static_cast<int64_t>(1L))
                          {
                              for(int64_t x3=static_cast<int64_t>(0L); x3<static_cast<int64_t>(6L); x3+=static_cast<int64_t>(16L))
                              {
                                  {
                                      if(C10_LIKELY(x3 >= static_cast<int64_t>(0L) && x3 < static_cast<int64_t>(6L)))
                                      {
                                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x3 + 6L*x1 + 12L*x2 + 72L*x0), static_cast<int64_t>(6L));
                                          tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, 6*x2 + x3, static_cast<int64_t>(6L));
                                      }
                                  }
                              }
                          }
                          tmp_acc0 = argmax_combine(tmp_acc0, argmax_vec_reduce_all(tmp_acc0_vec));
                          out_ptr0[static_cast<int64_t>(x1 + 2L*x0)] = static_cast<int64_t>(tmp_acc0.index);
                      }
                  }
              }
          }
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
                  {
      ...
upstream: null
