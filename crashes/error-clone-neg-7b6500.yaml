format: 3
title: 'vmap in cond with dynamic shapes raises AssertionError: wrong size or stride from cond'
kind: error
severity: bug
reason: 'AssertionError: wrong size or stride from cond in runtime_utils.assert_tensor_metadata < output_code.__call__'
signature: 'inductor/error/AssertionError: wrong size or stride from cond in runtime_utils'
replay: python -m fuzz replay crashes/error-clone-neg-7b6500.yaml
program:
  inputs:
    x: 3
    a: {dtype: float32, shape: [1, 2], requires_grad: true, values: [1.0, 0.0]}
    b: {dtype: float32, shape: [1, 2], requires_grad: true, values: [-2.0, -1.0]}
  body:
    - y1 = x > 4
    - step: y10 = cond(y1, a)
      regions:
        - parameters: [y2]
          body:
            - step: y6 = vmap(y2, b, in_dims=1)
              regions:
                - parameters: [y3, y4]
                  body:
                    - y5 = neg(y4)
                  outputs: [y5]
            - y7 = clone(y6, memory_format=contiguous_format)
          outputs: [y7]
        - parameters: [y8]
          body:
            - y9 = neg(y8)
          outputs: [y9]
  outputs: [y10]
  backward: true
compile: {backend: inductor, device: cpu, dynamic: true}
divergence:
  message: wrong size or stride from cond
  frames: [runtime_utils.assert_tensor_metadata, output_code.__call__]
  exception: AssertionError
  raised_in: assert_tensor_metadata (_inductor/runtime/runtime_utils.py)
first_wrong_stage: inductor
blame: raised in assert_tensor_metadata (_inductor/runtime/runtime_utils.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'AssertionError: wrong size or stride from cond in runtime_utils'
    gist: wrong size or stride from cond
    needs: [dynamic]
    may_need: [operands=]
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'AssertionError: wrong size or stride from cond in output_code'
    gist: wrong size or stride from cond
    needs: [dynamic]
    may_need: [operands=]
triggers:
  - {ops: [cond, vmap], traits: [backward, dynamic]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0,
                         float* out_ptr1,
                         const int64_t ks0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(ks0); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L))))))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                      auto tmp1 = tmp0.neg();
                      tmp1.store(out_ptr0 + static_cast<int64_t>(x0));
                  }
                  if(C10_UNLIKELY(x0 >= static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L)))) && x0 < static_cast<int64_t>(ks0)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(ks0 + (-16L)*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L)))));
                      auto tmp1 = tmp0.neg();
                      tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(ks0 + (-16L)*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L)))));
                  }
              }
          }
      }
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(ks0); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L))))))
                  {
                      auto tmp0 = static_cast<float>(0.0);
                      auto tmp1 = at::vec::Vectorized<float>(tmp0);
                      tmp1.store(out_ptr1 + static_cast<int64_t>(x0));
                  }
                  if(C10_UNLIKELY(x0 >= static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L)))) && x0 < static_cast<int64_t>(ks0)))
                  {
                      auto tmp0 = static_cast<float>(0.0);
                      auto tmp1 = at::vec::Vectorized<float>(tmp0);
  ...
also_named:
  - 'inductor/error/AssertionError: wrong size or stride from cond in output_code'
upstream: null
