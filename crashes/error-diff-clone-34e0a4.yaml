format: 3
title: 'cond with add_ and diff under inference_mode raises NameError: name is not defined'
kind: error
severity: bug
reason: 'NameError: name X is not defined in output_code.__call__ < codegen._runtime_wrapper'
signature: 'inductor/cpp/NameError: name X is not defined in output_code/under-inference_mode'
replay: python -m fuzz replay crashes/error-diff-clone-34e0a4.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
    b: {dtype: float32, shape: [1], values: [1.0]}
  around:
    - inference_mode()
  body:
    - step: y5 = cond(x, a)
      regions:
        - parameters: [y1]
          body:
            - add_(b, 1)
            - y2 = diff(y1)
          outputs: [y2]
        - parameters: [y3]
          body:
            - y4 = clone(y3)
          outputs: [y4]
  outputs: [y5]
compile: {backend: inductor, device: cpu}
divergence:
  message: name 'u6' is not defined
  frames: [output_code.__call__, codegen._runtime_wrapper]
  exception: NameError
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: inductor
blame: raised in __call__ (_inductor/output_code.py)
related:
  - error-neg-baddbmm-3fb94a.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'NameError: name X is not defined in output_code'
    gist: name X is not defined
    needs: [under-inference_mode]
triggers:
  - {ops: [add, cond, diff], traits: [under-inference_mode]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  out_ptr0[static_cast<int64_t>(0L)] = tmp0;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = static_cast<float>(1.0);
                  auto tmp2 = float(tmp0 + tmp1);
                  out_ptr1[static_cast<int64_t>(0L)] = tmp2;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
