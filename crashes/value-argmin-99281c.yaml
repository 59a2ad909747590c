format: 3
title: argmin of an int64 tensor with cpp.simdlen returns the wrong index
kind: value
severity: bug
signature: inductor/cpp/vectorisation/aten.argmin/result/cpp.simdlen,integer
replay: python -m fuzz replay crashes/value-argmin-99281c.yaml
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
related:
  - value-amin-f58d49.yaml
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
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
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
upstream: null
