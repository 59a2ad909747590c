format: 2
title: flip then _foreach_add_ returns -5, not -3
kind: value
severity: bug
signature: inductor/pass reinplace_inplaceable_ops_core/value/foreach
replay: python -m fuzz replay crashes/value-flip-_foreach_add-aac56e.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2], values: [-1.0, -2.0]}
    a: {dtype: float32, shape: [2, 1], values: [-1.0, 0.0]}
    b: {dtype: float32, shape: [2, 1], values: [1.0, 0.0]}
  body:
    - y = flip(x, [1])
    - _foreach_add_([a, x], [b, y])
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 1]
  eager: -3.0
  compiled: -5.0
  float64: -3.0
  wrong: 1 of 2
  dynamo_same: false
first_wrong_stage: inductor
blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py)
cured_by: [pass reinplace_inplaceable_ops_core]
triggers:
  - {ops: [_foreach_add_, flip], traits: [fused]}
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
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         const float* in_ptr2,
                         float* out_ptr0,
                         float* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      auto tmp2 = tmp0 + tmp1;
                      tmp2.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                  }
              }
          }
      }
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              {
                  {
                      auto tmp0 = in_ptr2[static_cast<int64_t>(x0)];
                      auto tmp1 = in_ptr2[static_cast<int64_t>(1L + ((-1L)*x0))];
                      auto tmp2 = float(tmp0 + tmp1);
                      out_ptr1[static_cast<int64_t>(x0)] = tmp2;
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/value/_foreach_add_+flip/fused
  - inductor/cpp/value/_foreach_mul_+flip/fused
other_programs:
  - title: flip then _foreach_mul_ returns -4, not 2
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
        a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
        b: {dtype: float32, shape: [2], values: [1.0, 0.0]}
      body:
        - y = flip(x, [0])
        - _foreach_mul_([x, a], [y, b])
      outputs: [x]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: x
      element: [1]
      eager: 2.0
      compiled: -4.0
      float64: 2.0
      wrong: 1 of 2
      dynamo_same: false
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py)
    cured_by: [pass reinplace_inplaceable_ops_core]
    triggers:
      - {ops: [_foreach_mul_, flip], traits: [fused]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             const float* in_ptr2,
                             float* out_ptr0,
                             float* out_ptr1)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(x0)];
                          auto tmp1 = in_ptr0[static_cast<int64_t>(1L + ((-1L)*x0))];
                          auto tmp2 = float(tmp0 * tmp1);
                          out_ptr0[static_cast<int64_t>(x0)] = tmp2;
                      }
                  }
              }
          }
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr2 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp2 = tmp0 * tmp1;
                          tmp2.store(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
