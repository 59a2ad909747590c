format: 2
title: 'slice_scatter then copy_ on arguments that share storage raises AssertionError: wrong number of...'
kind: error
severity: bug
reason: 'AssertionError: wrong number of dimensions1 for op: input in output_code.__call__ < runtime_wrappers.__call__'
signature: 'inductor/error/AssertionError: wrong number of dimensions1 for op: input in output_code'
replay: python -m fuzz replay crashes/error-slice_scatter-copy-a5b202.yaml
program:
  inputs:
    base: {dtype: float32, shape: [7, 7, 6], values: {recipe: small-integers, seed: 54}}
    b: {dtype: float32, shape: [2, 5, 6], values: {recipe: small-integers, seed: 1}}
  setup:
    - view = base[2:6:2]
    - x = view[:, 1:6]
    - view2 = view(base, [-1])
    - view3 = view2[139:163]
    - a = view(view3, [2, 2, 6])
  body:
    - y = slice_scatter(x, a, dim=1, start=2, step=2)
    - copy_(x, b)
  outputs: [y]
  later_calls:
    - inputs:
        base2: {dtype: float32, shape: [205], values: {recipe: small-integers, seed: 54}}
        b: {dtype: float32, shape: [2, 5, 6], values: {recipe: small-integers, seed: 1}}
      setup:
        - a = as_strided(base2, [2, 2, 6], [12, 6, 1], 0)
        - x = as_strided(base2, [2, 5, 6], [84, 6, 1], 1)
compile: {backend: inductor, device: cpu}
divergence:
  frames: [output_code.__call__, runtime_wrappers.__call__]
  exception: AssertionError
  message: 'wrong number of dimensions1 for op: input'
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: inductor
blame: raised in __call__ (_inductor/output_code.py)
triggers:
  - {ops: [slice_scatter], traits: [aliased, fused, recalled, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         float* out_ptr0,
                         float* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(5L); x1+=static_cast<int64_t>(1L))
              {
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(6L); x2+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(6L)))
                          {
                              auto tmp12 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(90L + x2 + 6L*x1 + 84L*x0), static_cast<int64_t>(6L));
                              auto tmp0 = x1;
                              auto tmp1 = c10::convert<int64_t>(tmp0);
                              auto tmp2 = static_cast<int64_t>(2);
                              auto tmp3 = tmp1 >= tmp2;
                              auto tmp4 = (static_cast<int64_t>(x1) % static_cast<int64_t>(2L));
                              auto tmp5 = c10::convert<int64_t>(tmp4);
                              auto tmp6 = static_cast<int64_t>(0);
                              auto tmp7 = tmp5 == tmp6;
                              auto tmp8 = tmp3 & tmp7;
                              auto tmp9 = [&]
                              {
                                  auto tmp10 = at::vec::VecMask<float,1>::from(tmp8).template loadu<float,1>(in_ptr0 + static_cast<int64_t>(133L + x2 + 6L*(c10::div_floor_integer(static_cast<int64_t>(x1), static_cast<int64_t>(2L))) + 12L*x0));
                                  return tmp10;
                              }
                              ;
                              auto tmp11 = tmp8 ? tmp9() : at::vec::Vectorized<float>(static_cast<float>(0.0));
                              auto tmp13 = at::vec::VecMask<float,1>::from(tmp8);
                              auto tmp14 = decltype(tmp11)::blendv(tmp12, tmp11, tmp13.template cast<float,1>());
                              tmp14.store(out_ptr0 + static_cast<int64_t>(x2 + 6L*x1 + 84L*x0), static_cast<int64_t>(6L));
                          }
  ...
upstream: null
