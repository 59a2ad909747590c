format: 3
title: 'remainder then pad of an int64 tensor raises RuntimeError: inductor_cpu_throw_if_integer_div_error'
kind: error
severity: bug
reason: 'RuntimeError: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:N, ZeroDivisionError in output_code.__call__ < runtime_wrappers.__call__'
signature: 'inductor/cpp/feature vectorisation/error/RuntimeError: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:N, ZeroDivisionError in output_code'
replay: python -m fuzz replay crashes/error-remainder-pad-261eb8.yaml
program:
  inputs:
    x: {dtype: int64, shape: [2], values: [-1, -2]}
    a: {dtype: int64, shape: [2], values: [-73, 70]}
  body:
    - y1 = remainder(x, a)
    - y2 = pad(y1, [3, -2])
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:914, ZeroDivisionError
  frames: [output_code.__call__, runtime_wrappers.__call__]
  exception: RuntimeError
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: inductor
blame: raised in __call__ (_inductor/output_code.py)
cured_by: [feature vectorisation, lowering aten.constant_pad_nd.default]
related:
  - value-bitwise_xor_-logical_or-44619c.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'RuntimeError: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:N, ZeroDivisionError in
      output_code'
    gist: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:N, ZeroDivisionError
    needs: [integer]
    may_need: [pad=, pad=negative, value=, value=0]
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'RuntimeError: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:N, ZeroDivisionError in
      output_code'
    gist: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:N, ZeroDivisionError
    needs: [integer]
    may_need: [pad=, pad=negative, value=, value=0]
triggers:
  - {ops: [pad, remainder], traits: [integer]}
seen:
  - device: cpu
    model: avx2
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
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(3L)))
                  {
                      auto tmp0 = (-3L) + x0;
                      auto tmp1 = c10::convert<int64_t>(tmp0);
                      auto tmp2 = at::vec::VectorizedN<int64_t,2>::arange(tmp1, 1);
                      auto tmp3 = static_cast<int64_t>(0);
                      auto tmp4 = at::vec::VectorizedN<int64_t,2>(tmp3);
                      auto tmp5 = at::vec::VecMask<int64_t,2>(tmp2 >= tmp4);
                      auto tmp6 = static_cast<int64_t>(2);
                      auto tmp7 = at::vec::VectorizedN<int64_t,2>(tmp6);
                      auto tmp8 = at::vec::VecMask<int64_t,2>(tmp2 < tmp7);
                      auto tmp9 = tmp5 & tmp8;
                      auto tmp10 = [&]
                      {
                          auto tmp11 = inductor_vec_mask_cast<float,1>(tmp9).template loadu<int64_t,2>(in_ptr0 + static_cast<int64_t>((-3L) + x0));
                          auto tmp12 = inductor_vec_mask_cast<float,1>(tmp9).template loadu<int64_t,2>(in_ptr1 + static_cast<int64_t>((-3L) + x0));
                          auto tmp13 = remainder_integral(tmp11, decltype(tmp12)::set(decltype(tmp12)(1), tmp12, static_cast<int64_t>(3L)));
                          return tmp13;
                      }
                      ;
                      auto tmp16 =
                      [&]
                      {
                          if (tmp9.all_zero())
                          {
                              return at::vec::VectorizedN<int64_t,2>(static_cast<int64_t>(0));
                          }
                          else
                          {
                              auto tmp14 = tmp10();
  ...
also_named:
  - 'inductor/cpp/feature vectorisation/lowering aten.constant_pad_nd.default/error/pad+remainder/RuntimeError:
    inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:N, ZeroDivisionError in output_code'
  - 'inductor/error/RuntimeError: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:N, ZeroDivisionError
    in output_code.__call__ < runtime_wrappers.__call__'
upstream: null
