format: 3
title: transpose then flip writes -2, not 0
kind: mutation
severity: bug
signature: inductor/lowering aten.copy_.default/value/flip+transpose/fused,strided
replay: python -m fuzz replay crashes/mutation-copy_-neg-31a1b9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  body:
    - y1 = transpose(x, 1, 0)
    - y2 = flip(y1, [1])
    - copy_(y1, y2)
    - y3 = neg(y1)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [2]
  eager: 0.0
  compiled: -2.0
  float64: 0.0
  wrong: 2 of 4
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: the cpp stage, in the code for aten.copy_.default
cured_by: [lowering aten.copy_.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: result
    needs: [op flip, op transpose, particular arguments]
    may_need: [op copy, op neg, op permute, op rev, strided]
    entry: copy_
    lines: {rev/loader: [1, 2, 4, 5, 7]}
  - release: 2.13.0+cpu
    stage: cpp
    harm: result
    needs: [op flip, op transpose, particular arguments]
    may_need: [op copy, op neg, op permute, op rev, strided]
    entry: copy_
    lines: {rev/loader: [1, 2, 3, 4, 6]}
triggers:
  - {ops: [flip, transpose], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0,
                         float* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(2L + x1 + ((-2L)*x0)), static_cast<int64_t>(2L));
                          auto tmp1 = tmp0.neg();
                          tmp1.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0), static_cast<int64_t>(2L));
                      }
                  }
              }
          }
      }
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr1 + static_cast<int64_t>(2L + x1 + ((-2L)*x0)), static_cast<int64_t>(2L));
                          tmp0.store(out_ptr1 + static_cast<int64_t>(x1 + 2L*x0), static_cast<int64_t>(2L));
                      }
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
  ...
also_named:
  - inductor/cpp/value/flip+transpose/fused,strided
upstream: null
