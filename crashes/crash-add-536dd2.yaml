format: 3
title: add with alpha=3 of a bool tensor returns False, not True
kind: value
severity: bug
signature: inductor/cpp/feature vectorisation/lowering aten.add.Tensor/crash/integer
replay: python -m fuzz replay crashes/crash-add-536dd2.yaml
program:
  inputs:
    x: {dtype: bool, shape: [2, 2, 2], values: [true, true, true, false, false, true, false, false]}
    a: {dtype: bool, shape: [2, 2, 2], values: [true, false, false, true, true, true, false, false]}
  body:
    - y = add(x, a, alpha=3)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 0, 1]
  eager: true
  compiled: false
  float64: true
  wrong: 5 of 8
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: CppVecOverrides.logical_or, in the code for aten.add.Tensor (_inductor/codegen/cpp.py:1486)
cured_by: [feature vectorisation, lowering aten.add.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [vectorisation, aten.add]
    harm: result
    needs: [alpha=, bool]
    entry: make_pointwise
    lines: {CppVecKernel.get_to_dtype_expr: [13], CppVecOverrides.logical_or: [2, 3]}
  - release: 2.13.0+cpu
    stage: cpp
    parts: [vectorisation, aten.add]
    harm: result
    needs: [alpha=, bool]
    may_need: [particular arguments, particular values, varied values]
    entry: make_pointwise
    lines: {CppVecKernel.get_to_dtype_expr: [12], CppVecOverrides.logical_or: [2, 3]}
triggers:
  - {ops: [add], traits: [bool]}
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
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const bool* in_ptr0,
                         const bool* in_ptr1,
                         bool* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(8L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(8L)))
                  {
                      auto tmp0 = at::vec::VecMask<float,1>::from(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8L));
                      auto tmp1 = at::vec::VecMask<float,1>::from(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(8L));
                      auto tmp2 = tmp1.to<int64_t,2>();
                      auto tmp3 = static_cast<int64_t>(3);
                      auto tmp4 = at::vec::VectorizedN<int64_t,2>(tmp3);
                      auto tmp5 = tmp2 * tmp4;
                      auto tmp6 = tmp0.to<int64_t,2>();
                      auto tmp7 = tmp6 | tmp5;
                      tmp7.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/crash/add/integer
upstream: null
