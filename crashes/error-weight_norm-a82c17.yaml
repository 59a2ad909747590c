format: 3
title: '_weight_norm of a float16 tensor raises RuntimeError: expected scalar type T but found T'
kind: error
severity: bug
reason: 'RuntimeError: expected scalar type T but found T in output_code.__call__ < utils.call_func_at_runtime_with_args'
signature: 'inductor/cpp/RuntimeError: expected scalar type T but found T in output_code/half'
replay: python -m fuzz replay crashes/error-weight_norm-a82c17.yaml
program:
  inputs:
    x: {dtype: float16, shape: [1, 1, 1, 1, 1], requires_grad: true, values: [-1.0]}
    a: {dtype: float16, shape: [1, 1, 1, 1, 1], requires_grad: true, values: [0.0]}
  body:
    - y = _weight_norm(x, a, 4)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: expected scalar type Float but found Half
  frames: [output_code.__call__, utils.call_func_at_runtime_with_args]
  exception: RuntimeError
  raised_in: __call__ (_inductor/output_code.py)
first_wrong_stage: inductor
blame: raised in __call__ (_inductor/output_code.py)
related:
  - dtype-to-matmul-627683.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'RuntimeError: expected scalar type T but found T in output_code'
    gist: expected scalar type T but found T
    needs: [half]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, keepdim=True, layout=, memory_format=,
      particular arguments, particular sizes, pin_memory=False, size 1, size=, 'size=[]']
triggers:
  - {ops: [_weight_norm], traits: [backward, half]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const at::Half* in_ptr0,
                         const at::Half* in_ptr1,
                         at::Half* out_ptr0,
                         at::Half* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp4 = in_ptr1[static_cast<int64_t>(0L)];
                  auto tmp1 = c10::convert<float>(tmp0);
                  auto tmp2 = std::abs(tmp1);
                  auto tmp3 = c10::convert<at::Half>(tmp2);
                  auto tmp5 = c10::convert<float>(tmp4);
                  auto tmp6 = tmp5 / tmp2;
                  auto tmp7 = float(tmp1 * tmp6);
                  auto tmp8 = c10::convert<at::Half>(tmp7);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp3;
                  out_ptr1[static_cast<int64_t>(0L)] = tmp8;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
