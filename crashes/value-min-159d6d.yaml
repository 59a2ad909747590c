format: 3
title: min of a bool tensor returns the wrong index
kind: value
severity: bug
signature: inductor/cpp/feature vectorisation/value/reductions of bool
replay: python -m fuzz replay crashes/value-min-159d6d.yaml
program:
  inputs:
    x: {dtype: bool, shape: [2], values: [true, false]}
  body:
    - y1, y2 = min(x, dim=0)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: []
  eager: 1
  compiled: 0
  float64: 1
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: vectorisation, in the code for aten.min.dim (_inductor/codegen/cpp.py)
cured_by: [feature vectorisation, lowering aten.min.dim]
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    parts: [vectorisation, aten.min]
    harm: result
    needs: [bool]
    may_need: [particular arguments]
    entry: reduce_min
    lines: {CppVecKernel._adjust_argreduce_index: [1], CppVecKernel._get_mask_cast: [1, 2, 3], CppVecKernel._get_vec_load_line: [
        28], CppVecKernel.reduction: [209], CppVecKernel.reduction_acc_type_vec: [10, 11], CppVecKernel.reduction_combine_vec: [
        80, 81, 83, 84], CppVecKernel.reduction_init_vec: [9, 10, 11, 12, 13, 14, 15, 24], reduction_init: [
        12, 16, 21]}
triggers:
  - {ops: [min], traits: [bool]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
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
  extern "C"  void  kernel(const bool* in_ptr0,
                         int64_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              IndexValue<float> tmp_acc0 = IndexValue<float>{0, std::numeric_limits<float>::max()};
              IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(std::numeric_limits<float>::infinity());
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = at::vec::VecMask<float,1>::from(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp1 = tmp0.template cast<float,1>();
                          tmp_acc0_vec = argmin_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp1, x0, static_cast<int64_t>(2L));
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
upstream: null
