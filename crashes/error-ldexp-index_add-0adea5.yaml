format: 2
title: 'ldexp then index_add_ on arguments that share storage raises AssertionError: wrong number of...'
kind: error
severity: bug
reason: 'AssertionError: wrong number of dimensions1 for op: input in output_code.__call__ < runtime_wrappers.__call__'
signature: inductor/guards/arguments that no longer share storage
replay: python -m fuzz replay crashes/error-ldexp-index_add-0adea5.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 6], values: [8.0, 2.0, -2.0, 7.0, 1.0, 5.0, -4.0, -3.0, -7.0, -1.0,
        6.0, -8.0, 4.0, -6.0, -9.0, -5.0, 3.0, 0.0]}
    a: {dtype: float32, shape: [3, 6], values: [4.0, 0.0, -1.0, -9.0, 7.0, -6.0, 2.0, 5.0, -4.0, -5.0,
        -3.0, 6.0, 3.0, -7.0, -2.0, 1.0, -8.0, 8.0]}
    c: {dtype: int64, shape: [1], values: [1]}
    d: {dtype: float32, shape: [1, 6], values: [1.0, -4.0, -2.0, -3.0, -1.0, 0.0]}
  setup:
    - view = view(x, [-1])
    - view2 = view[0:18]
    - b = view(view2, [3, 6])
  body:
    - y = ldexp(x, a)
    - index_add_(b, 0, c, d)
  outputs: [y]
  later_calls:
    - inputs:
        base: {dtype: float32, shape: [3, 6], values: [8.0, 2.0, -2.0, 7.0, 1.0, 5.0, -4.0, -3.0, -7.0,
            -1.0, 6.0, -8.0, 4.0, -6.0, -9.0, -5.0, 3.0, 0.0]}
        base2: {dtype: float32, shape: [19], values: [-8.0, 4.0, -5.0, 8.0, 6.0, -1.0, 5.0, 7.0, -6.0,
            0.0, -4.0, 9.0, 1.0, -3.0, -7.0, -2.0, 2.0, -9.0, 3.0]}
        a: {dtype: float32, shape: [3, 6], values: [4.0, 0.0, -1.0, -9.0, 7.0, -6.0, 2.0, 5.0, -4.0, -5.0,
            -3.0, 6.0, 3.0, -7.0, -2.0, 1.0, -8.0, 8.0]}
        c: {dtype: int64, shape: [1], values: [1]}
        d: {dtype: float32, shape: [1, 6], values: [1.0, -4.0, -2.0, -3.0, -1.0, 0.0]}
      setup:
        - view = view(base, [-1])
        - view2 = view[0:18]
        - b = view(view2, [3, 6])
        - x = as_strided(base2, [3, 6], [6, 1], 1)
compile: {backend: inductor, device: cpu}
divergence:
  frames: [output_code.__call__, runtime_wrappers.__call__]
  exception: AssertionError
  message: 'wrong number of dimensions1 for op: input'
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: inductor
blame: raised in __call__ (_inductor/output_code.py)
triggers:
  - {ops: [index_add_, ldexp], traits: [aliased, fused, recalled]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         const int64_t* in_ptr2,
                         const float* in_ptr3,
                         float* out_ptr0,
                         float* out_ptr1,
                         float* out_ptr2)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(18L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                      auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                      auto tmp2 = (tmp1);
                      auto tmp3 = static_cast<float>(2.0);
                      auto tmp4 = at::vec::Vectorized<float>(tmp3);
                      auto tmp5 = tmp4.pow(tmp2);
                      auto tmp6 = tmp0 * tmp5;
                      tmp6.store(out_ptr0 + static_cast<int64_t>(x0));
                      tmp0.store(out_ptr1 + static_cast<int64_t>(x0));
                  }
                  if(C10_UNLIKELY(x0 >= static_cast<int64_t>(16L) && x0 < static_cast<int64_t>(18L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      auto tmp2 = (tmp1);
                      auto tmp3 = static_cast<float>(2.0);
                      auto tmp4 = at::vec::Vectorized<float>(tmp3);
                      auto tmp5 = tmp4.pow(tmp2);
                      auto tmp6 = tmp0 * tmp5;
                      tmp6.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      tmp0.store(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                  }
              }
          }
  ...
upstream: null
