format: 3
title: max of an int8 tensor returns the wrong index
kind: value
severity: bug
signature: inductor/cpp/vectorisation/aten.max/result/integer,particular values
replay: python -m fuzz replay crashes/value-max-d50f88.yaml
program:
  inputs:
    x: {dtype: int8, shape: [2, 8], values: [3, 0, -1, 1, 0, 2, 7, 0, 1, -1, -127, 0, 0, -128, 0, 1]}
  body:
    - y1, y2 = max(x, dim=1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [1]
  eager: 0
  compiled: -4741797059278263626
  float64: 0
  wrong: 1 of 2
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: vectorisation, in the code for aten.max.dim (_inductor/codegen/cpp.py)
cured_by: [feature vectorisation, lowering aten.max.dim]
related:
  - value-argmin-96b9ae.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [vectorisation, aten.max]
    harm: result
    needs: [integer, particular values, varied values]
    may_need: [particular arguments]
    entry: reduce_max
    lines: {CppVecKernel.reduction_init_vec: [22]}
triggers:
  - {ops: [max], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const int8_t* in_ptr0,
                         int64_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              {
                  IndexValue<int8_t> tmp_acc0 = IndexValue<int8_t>{0, std::numeric_limits<int8_t>::min()};
                  IndexValueVec<int8_t, 1, 2> tmp_acc0_vec = IndexValueVec<int8_t, 1, 2>(std::numeric_limits<int8_t>::min());
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(8L); x1+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0) && x1 < static_cast<int64_t>(8L)))
                          {
                              auto tmp0 = at::vec::Vectorized<int8_t>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 8L*x0), static_cast<int64_t>(8));
                              tmp_acc0_vec = argmax_combine_vec<int8_t, 1, 2, true>(tmp_acc0_vec, tmp0, x1);
                          }
                      }
                  }
                  tmp_acc0 = argmax_combine(tmp_acc0, argmax_vec_reduce_all(tmp_acc0_vec));
                  out_ptr0[static_cast<int64_t>(x0)] = static_cast<int64_t>(tmp_acc0.index);
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/vectorisation/aten.argmax/result/integer
  - inductor/cpp/vectorisation/aten.argmax/result/integer,particular sizes,varied values
other_programs:
  - title: argmax of a strided int8 tensor returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: int8, shape: [12313], values: {recipe: special, seed: 596}}
      setup:
        - x = unfold(base, 0, 17, 4)
      body:
        - y = argmax(x, dim=-1)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [1145]
      eager: 1
      compiled: 0
      float64: 1
      wrong: 1 of 3075
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: vectorisation, in the code for aten.argmax.default (_inductor/codegen/cpp.py)
    cured_by: [feature vectorisation, lowering aten.argmax.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [vectorisation, aten.argmax]
        harm: result
        needs: [integer, particular sizes, varied values]
        entry: make_reduction
        lines: {CppVecKernel.reduction_init_vec: [22]}
    triggers:
      - {ops: [argmax], traits: [integer, strided]}
    generated: |-
      extern "C"  void  kernel(const int8_t* in_ptr0,
                             int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3075L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      IndexValue<int8_t> tmp_acc0 = IndexValue<int8_t>{0, std::numeric_limits<int8_t>::min()};
                      IndexValueVec<int8_t, 1, 2> tmp_acc0_vec = IndexValueVec<int8_t, 1, 2>(std::numeric_limits<int8_t>::min());
                      for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(17L); x1+=static_cast<int64_t>(8L))
                      {
                          {
                              if(C10_LIKELY(x1 >= static_cast<int64_t>(0) && x1 < static_cast<int64_t>(16L)))
                              {
                                  auto tmp0 = at::vec::Vectorized<int8_t>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 4L*x0), static_cast<int64_t>(8));
                                  tmp_acc0_vec = argmax_combine_vec<int8_t, 1, 2, true>(tmp_acc0_vec, tmp0, x1);
                              }
                              if(C10_UNLIKELY(x1 >= static_cast<int64_t>(16L) && x1 < static_cast<int64_t>(17L)))
                              {
                                  auto tmp0 = at::vec::Vectorized<int8_t>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 4L*x0), static_cast<int64_t>(1L));
                                  tmp_acc0_vec = argmax_combine_vec<int8_t, 1, 2, true>(tmp_acc0_vec, tmp0, x1, static_cast<int64_t>(1L));
                              }
                          }
                      }
                      tmp_acc0 = argmax_combine(tmp_acc0, argmax_vec_reduce_all(tmp_acc0_vec));
                      out_ptr0[static_cast<int64_t>(x0)] = static_cast<int64_t>(tmp_acc0.index);
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: full to int8 then argmax returns the wrong index
    kind: value
    severity: bug
    program:
      inputs: {}
      body:
        - y1 = full([12291], 85, dtype=int8)
        - y2 = argmax(y1, dim=0, keepdim=False)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: []
      eager: 0
      compiled: -4603339301066387637
      float64: 0
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: vectorisation, in the code for aten.argmax.default (_inductor/codegen/cpp.py)
    cured_by: [feature vectorisation, lowering aten.argmax.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [vectorisation, aten.argmax]
        harm: result
        needs: [integer]
        may_need: [particular arguments, particular sizes]
        entry: make_reduction
        lines: {CppVecKernel.reduction: [34], CppVecKernel.reduction_init_vec: [22], TilingSelect._select_tiling_indices: [
            33]}
    triggers:
      - {ops: [argmax], traits: [integer]}
    generated: |-
      extern "C"  void  kernel(int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  IndexValue<int8_t> tmp_acc0 = IndexValue<int8_t>{0, std::numeric_limits<int8_t>::min()};
                  IndexValueVec<int8_t, 1, 2> tmp_acc0_vec = IndexValueVec<int8_t, 1, 2>(std::numeric_limits<int8_t>::min());
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(12291L); x0+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(12288L)))
                          {
                              auto tmp0 = static_cast<int8_t>(85);
                              auto tmp1 = at::vec::Vectorized<int8_t>(tmp0);
                              tmp_acc0_vec = argmax_combine_vec<int8_t, 1, 2, true>(tmp_acc0_vec, tmp1, x0);
                          }
                          if(C10_UNLIKELY(x0 >= static_cast<int64_t>(12288L) && x0 < static_cast<int64_t>(12291L)))
                          {
                              auto tmp0 = static_cast<int8_t>(85);
                              auto tmp1 = at::vec::Vectorized<int8_t>(tmp0);
                              tmp_acc0_vec = argmax_combine_vec<int8_t, 1, 2, true>(tmp_acc0_vec, tmp1, x0, static_cast<int64_t>(3L));
                          }
                      }
                  }
                  tmp_acc0 = argmax_combine(tmp_acc0, argmax_vec_reduce_all(tmp_acc0_vec));
                  out_ptr0[static_cast<int64_t>(0L)] = static_cast<int64_t>(tmp_acc0.index);
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as: [inductor/cpp/vectorisation/aten.argmax/result/integer, 'inductor/cpp/vectorisation/aten.argmax/result/integer,particular
    sizes,varied values']
