format: 3
title: 'cond with roll of a transposed tensor raises AssertionError: wrong size or stride from input'
kind: error
severity: bug
reason: 'AssertionError: wrong size or stride from input in output_code.__call__ < codegen._runtime_wrapper'
signature: 'inductor/error/cond/AssertionError: wrong size or stride from input in output_code'
replay: python -m fuzz replay crashes/error-neg-neg-1155a9.yaml
program:
  inputs:
    a: {dtype: float32, shape: [], values: [0.0]}
    base: {dtype: float32, shape: [2, 1, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [1, 2, 0])
  body:
    - y1 = roll(x, 7, -3)
    - step: y6 = cond(a, y1)
      regions:
        - parameters: [y2]
          body:
            - y3 = neg(y2)
          outputs: [y3]
        - parameters: [y4]
          body:
            - y5 = neg(y4)
          outputs: [y5]
  outputs: [y6]
compile: {backend: inductor, device: cpu}
divergence:
  message: wrong size or stride from input
  frames: [output_code.__call__, codegen._runtime_wrapper]
  exception: AssertionError
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: inductor
blame: raised in __call__ (_inductor/output_code.py)
cured_by: [lowering aten.clone.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'AssertionError: wrong size or stride from input in output_code'
    gist: wrong size or stride from input
    needs: [strided]
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'AssertionError: wrong size or stride from input in output_code'
    gist: wrong size or stride from input
    needs: [strided]
triggers:
  - {ops: [cond, roll], traits: [strided]}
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
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                      tmp0.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                      auto tmp1 = tmp0.neg();
                      tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  ...
also_named:
  - 'inductor/error/cond/AssertionError: expected size N==N, stride N==N at dim=N; expected size N==N,
    stride in output_code'
  - 'inductor/lowering aten.clone.default/error/cond+roll/AssertionError: wrong size or stride from input
    in output_code'
upstream: null
