format: 3
title: ne then where of an int64 tensor with cpp.simdlen returns 0, not -5
kind: value
severity: bug
signature: inductor/cpp/value/ne+where/cpp.simdlen,fused,integer
replay: python -m fuzz replay crashes/value-ne-where-ab0f7c.yaml
program:
  inputs:
    x: {dtype: int64, shape: [8], values: [-2, 2, 0, -3, -1, -4, 1, -5]}
    a: {dtype: int64, shape: [1], values: [0]}
  body:
    - y1 = ne(x, -2)
    - y2 = where(y1, x, a)
  outputs: [y2]
compile: {backend: inductor, device: cpu, options: {cpp.simdlen: 256}}
divergence:
  where: y2
  element: [7]
  eager: -5
  compiled: 0
  float64: -5
  wrong: 7 of 8
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: CppVecOverrides.where, in the code for aten.where.self (_inductor/codegen/cpp.py:1755)
cured_by: [feature vectorisation, lowering aten.where.self]
related:
  - value-amin-f58d49.yaml
  - value-arange-mul-a4298d.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [vectorisation]
    harm: result
    needs: [cpp.simdlen, integer, op ne, op where]
    may_need: [bool, size 1]
    entry: where
    lines: {CppOverrides.where: [3], CppVecOverrides.where: [2, 4, 12]}
triggers:
  - {ops: [ne, where], traits: [bool, cpp.simdlen, integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 0 of 1
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const int64_t* in_ptr0,
                         const int64_t* in_ptr1,
                         int64_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(8L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(8L)))
                  {
                      auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                      auto tmp4 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp1 = static_cast<int64_t>(-2);
                      auto tmp2 = at::vec::VectorizedN<int64_t,2>(tmp1);
                      auto tmp3 = at::vec::VecMask<int64_t,2>(tmp0 != tmp2);
                      auto tmp5 = at::vec::VectorizedN<int64_t,2>(tmp4);
                      auto tmp6 = decltype(tmp0)::blendv(tmp5, tmp0, inductor_vec_mask_cast<int64_t,2>(tmp3));
                      tmp6.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/vectorisation/aten.amin/result/cpp.simdlen,integer,particular sizes,strided
  - inductor/cpp/vectorisation/aten.argmin/result/cpp.simdlen,integer
other_programs:
  - title: argmin of an int64 tensor with cpp.simdlen returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: int64, shape: [13, 8], values: {recipe: random, seed: 0}}
      body:
        - y = argmin(x, dim=-1)
      outputs: [y]
    compile: {backend: inductor, device: cpu, options: {cpp.simdlen: 256}}
    divergence:
      where: y
      element: [1]
      eager: 7
      compiled: 0
      float64: 7
      wrong: 11 of 13
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: reduction_init, in the code for aten.argmin.default (_inductor/codegen/cpp.py:187)
    cured_by: [feature vectorisation, lowering aten.argmin.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [vectorisation, aten.argmin]
        harm: result
        needs: [cpp.simdlen, integer]
        entry: make_reduction
        lines: {CppVecKernel.reduction_init_vec: [16], reduction_init: [16, 21]}
    triggers:
      - {ops: [argmin], traits: [cpp.simdlen, integer]}
    generated: |-
      extern "C"  void  kernel(const int64_t* in_ptr0,
                             int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(13L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      IndexValue<int64_t> tmp_acc0 = IndexValue<int64_t>{0, std::numeric_limits<int64_t>::max()};
                      IndexValueVec<int64_t, 2, 2> tmp_acc0_vec = IndexValueVec<int64_t, 2, 2>(std::numeric_limits<int64_t>::max());
                      for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(8L); x1+=static_cast<int64_t>(8L))
                      {
                          {
                              if(C10_LIKELY(x1 >= static_cast<int64_t>(0) && x1 < static_cast<int64_t>(8L)))
                              {
                                  auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 8L*x0), static_cast<int64_t>(8));
                                  tmp_acc0_vec = argmin_combine_vec<int64_t, 2, 2, true>(tmp_acc0_vec, tmp0, x1);
                              }
                          }
                      }
                      tmp_acc0 = argmin_combine(tmp_acc0, argmin_vec_reduce_all(tmp_acc0_vec));
                      out_ptr0[static_cast<int64_t>(x0)] = static_cast<int64_t>(tmp_acc0.index);
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: amax of an int8 tensor with cpp.simdlen returns 1, not 0
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: int8, shape: [8], values: [0, 0, 0, 0, 0, 0, 0, 0]}
      body:
        - y = amax(x)
      outputs: [y]
    compile: {backend: inductor, device: cpu, options: {cpp.simdlen: 256}}
    divergence:
      where: y
      element: []
      eager: 0
      compiled: 1
      float64: 0
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: reduction_init, in the code for aten.amax.default (_inductor/codegen/cpp.py:187)
    cured_by: [feature vectorisation, lowering aten.amax.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [vectorisation, aten.amax]
        harm: result
        needs: [cpp.simdlen, integer, particular values, varied values]
        entry: make_reduction
        lines: {reduction_init: [16, 21]}
    triggers:
      - {ops: [amax], traits: [cpp.simdlen, integer]}
    generated: |-
      extern "C"  void  kernel(const int8_t* in_ptr0,
                             int8_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  int8_t tmp_acc0 = std::numeric_limits<int8_t>::min();
                  at::vec::Vectorized<int8_t> tmp_acc0_vec = at::vec::Vectorized<int8_t>(std::numeric_limits<int8_t>::min());
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(8L); x0+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(8L)))
                          {
                              auto tmp0 = at::vec::Vectorized<int8_t>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                              tmp_acc0_vec = at::vec::maximum(tmp_acc0_vec, tmp0);
                          }
                      }
                  }
                  tmp_acc0 = max_propagate_nan(tmp_acc0, at::vec::vec_reduce_all<int8_t, 1>([](at::vec::Vectorized<int8_t>& x, at::vec::Vectorized<int8_t>& y) { return at::vec::maximum(x, y); }, tmp_acc0_vec));
                  out_ptr0[static_cast<int64_t>(0L)] = static_cast<int8_t>(tmp_acc0);
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: aminmax of a strided int64 tensor with cpp.simdlen returns 336, not -362
    kind: value
    severity: bug
    program:
      inputs:
        x0_0: {dtype: int64, shape: [2, 42, 9], values: {recipe: small-integers, seed: 763}}
      setup:
        - x0_1 = select(x0_0, 0, 1)
        - x0 = unfold(x0_1, 0, 26, 4)
      body:
        - v0, v1 = aminmax(x0, dim=-2, keepdim=False)
      outputs: [v0]
    compile: {backend: inductor, device: cpu, options: {cpp.simdlen: 256}}
    divergence:
      where: v0
      element: [0, 13]
      eager: -362
      compiled: 336
      float64: -362
      wrong: 116 of 130
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: reduction_init, in the code for aten.amin.default (_inductor/codegen/cpp.py:187)
    cured_by: [feature vectorisation, lowering aten.amin.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [vectorisation, aten.amin]
        harm: result
        needs: [cpp.simdlen, integer, particular sizes, strided]
        entry: make_reduction
        lines: {reduction_init: [16, 21]}
    triggers:
      - {ops: [aminmax], traits: [cpp.simdlen, integer, strided]}
    generated: |-
      extern "C"  void  kernel(const int64_t* in_ptr0,
                             int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(5L); x0+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(26L); x1+=static_cast<int64_t>(1L))
                  {
                      {
                          int64_t tmp_acc0 = std::numeric_limits<int64_t>::max();
                          at::vec::VectorizedN<int64_t,2> tmp_acc0_vec = at::vec::VectorizedN<int64_t,2>(std::numeric_limits<int64_t>::max());
                          for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(9L); x2+=static_cast<int64_t>(8L))
                          {
                              {
                                  if(C10_LIKELY(x2 >= static_cast<int64_t>(0) && x2 < static_cast<int64_t>(8L)))
                                  {
                                      auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 9L*x1 + 36L*x0), static_cast<int64_t>(8));
                                      tmp_acc0_vec = at::vec::minimum(tmp_acc0_vec, tmp0);
                                  }
                                  if(C10_UNLIKELY(x2 >= static_cast<int64_t>(8L) && x2 < static_cast<int64_t>(9L)))
                                  {
                                      auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 9L*x1 + 36L*x0), static_cast<int64_t>(1L));
                                      tmp_acc0_vec = min_masked_reduce(tmp_acc0_vec, tmp0, static_cast<int64_t>(1L));
                                  }
                              }
                          }
                          tmp_acc0 = min_propagate_nan(tmp_acc0, at::vec::vec_reduce_all<int64_t, 2>([](at::vec::Vectorized<int64_t>& x, at::vec::Vectorized<int64_t>& y) { return at::vec::minimum(x, y); }, tmp_acc0_vec));
                          out_ptr0[static_cast<int64_t>(x1 + 26L*x0)] = static_cast<int64_t>(tmp_acc0);
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: ['inductor/cpp/vectorisation/aten.amin/result/cpp.simdlen,integer,particular sizes,strided',
  'inductor/cpp/vectorisation/aten.argmin/result/cpp.simdlen,integer']
