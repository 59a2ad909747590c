format: 3
title: 'cond with baddbmm raises NameError: name is not defined'
kind: error
severity: bug
reason: 'NameError: name X is not defined in output_code.__call__ < subclass_codegen._runtime_wrapper'
signature: 'inductor/error/NameError: name X is not defined in output_code'
replay: python -m fuzz replay crashes/error-neg-baddbmm-3fb94a.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [0.0]}
    b: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [2, 2, 2], values: [-1.0, 0.0, 4.0, 3.0, 2.0, 1.0, -2.0, -3.0]}
    c: {dtype: float32, shape: [2, 2, 1], values: [-3.0, -1.0, -2.0, 0.0]}
  body:
    - step: y5 = cond(x, a)
      regions:
        - parameters: [y1]
          body:
            - y2 = neg(y1)
          outputs: [y2]
        - parameters: [y3]
          body:
            - y4 = baddbmm(b, y3, c)
          outputs: [y4]
  outputs: [y5]
compile: {backend: inductor, device: cpu}
divergence:
  message: name 'u0' is not defined
  frames: [output_code.__call__, subclass_codegen._runtime_wrapper]
  exception: NameError
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: inductor
blame: raised in __call__ (_inductor/output_code.py)
related:
  - error-diff-clone-34e0a4.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'NameError: name X is not defined in output_code'
    gist: name X is not defined
triggers:
  - {ops: [baddbmm, cond], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr1,
                         const int64_t ks0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 2L*x0), static_cast<int64_t>(2L));
                          auto tmp1 = tmp0.neg();
                          tmp1.store(out_ptr1 + static_cast<int64_t>(x1 + ks0*x0), static_cast<int64_t>(2L));
                      }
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
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp1 = at::vec::Vectorized<float>(tmp0);
                      tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
  ...
upstream: null
