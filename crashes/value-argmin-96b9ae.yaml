format: 3
title: argmin of an expanded tensor returns the wrong index
kind: value
severity: bug
signature: inductor/cpp/vectorisation/aten.argmin/result/particular arguments,strided
replay: python -m fuzz replay crashes/value-argmin-96b9ae.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 1], values: [-1.0, -2.0]}
  setup:
    - x = expand(base, [2, 2])
  body:
    - y = argmin(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: []
  eager: 2
  compiled: 1
  float64: 2
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: vectorisation, in the code for aten.argmin.default (_inductor/codegen/cpp.py)
cured_by: [feature vectorisation, lowering aten.argmin.default]
related:
  - value-amin-f58d49.yaml
  - value-max-d50f88.yaml
  - value-ne-where-ab0f7c.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [vectorisation, aten.argmin]
    harm: result
    needs: [particular arguments, strided]
    entry: make_reduction
    lines: {CppVecKernel.reduction: [164], CppVecKernel.reduction_init_vec: [9, 10, 11, 12, 13, 14, 15,
        24]}
triggers:
  - {ops: [argmin], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         int64_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              IndexValue<float> tmp_acc0 = IndexValue<float>{0, std::numeric_limits<float>::infinity()};
              IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(std::numeric_limits<float>::infinity());
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                              auto tmp1 = x1 + 2L*x0;
                              auto tmp2 = c10::convert<int64_t>(tmp1);
                              auto tmp3 = at::vec::VectorizedN<int64_t,2>::arange(tmp2, 2);
                              tmp_acc0_vec = argmin_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, 2*x0 + x1, static_cast<int64_t>(2L));
                          }
                      }
                  }
              }
              tmp_acc0 = argmin_combine(tmp_acc0, argmin_vec_reduce_all(tmp_acc0_vec));
              out_ptr0[static_cast<int64_t>(0L)] = static_cast<int64_t>(tmp_acc0.index);
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/vectorisation/aten.argmax/result/particular arguments,strided
other_programs:
  - title: argmax of an expanded tensor returns the wrong index
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 1], values: [1.6954010725021362, 1.9961506128311157]}
      setup:
        - x = expand(base, [2, 2])
      body:
        - y = argmax(x)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: []
      eager: 2
      compiled: 1
      float64: 2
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
        needs: [particular arguments, strided]
        entry: make_reduction
        lines: {CppVecKernel.reduction: [164], CppVecKernel.reduction_init_vec: [9, 10, 11, 12, 19, 20,
            21, 24]}
    triggers:
      - {ops: [argmax], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  IndexValue<float> tmp_acc0 = IndexValue<float>{0, -std::numeric_limits<float>::infinity()};
                  IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(-std::numeric_limits<float>::infinity());
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
                  {
                      for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                      {
                          {
                              if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                              {
                                  auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                                  auto tmp1 = x1 + 2L*x0;
                                  auto tmp2 = c10::convert<int64_t>(tmp1);
                                  auto tmp3 = at::vec::VectorizedN<int64_t,2>::arange(tmp2, 2);
                                  tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp0, 2*x0 + x1, static_cast<int64_t>(2L));
                              }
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
same_as: ['inductor/cpp/vectorisation/aten.argmax/result/particular arguments,strided']
