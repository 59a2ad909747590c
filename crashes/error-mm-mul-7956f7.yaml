format: 2
title: 'sub then mm then mul of a float16 tensor raises RuntimeError: expected and to have the same...'
kind: error
severity: bug
reason: 'RuntimeError: expected X and X to have the same dtype, but got: X::T != float in runtime_wrappers.__torch_dispatch__ < _compile.inner'
signature: inductor/pattern folded_op
replay: python -m fuzz replay crashes/error-mm-mul-7956f7.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], held: buffer, values: [-1.0, -2.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
    b: {dtype: float32, shape: [2, 2], held: parameter, values: [1.0, 2.0, 0.0, -1.0]}
    c: {dtype: float16, shape: [2, 2], values: [-3.0, -1.0, -2.0, 0.0]}
    d: {dtype: float16, shape: [2, 2], held: buffer, values: [-1.0, 1.0, -2.0, 0.0]}
  around:
    - no_grad()
  body:
    - y1 = addmm(x, a, b)
    - y2 = sub(y1, 1.5)
    - y3 = mm(c, d)
    - y4 = mul(y3, -1.0)
  outputs: [y2, y4]
compile: {backend: inductor, device: cpu, options: {freezing: true, enable_linear_binary_folding: true}}
divergence:
  frames: [runtime_wrappers.__torch_dispatch__, _compile.inner]
  exception: RuntimeError
  message: 'expected m1 and m2 to have the same dtype, but got: c10::Half != float'
  raised_in: __torch_dispatch__ (_functorch/_aot_autograd/runtime_wrappers.py)
first_wrong_stage: inductor
blame: binary_folding_init (_inductor/fx_passes/binary_folding.py)
cured_by: [pattern folded_op]
triggers:
  - {ops: [addmm, mm, mul, sub], traits: [enable_linear_binary_folding, freezing, fused, half, module,
      under-no_grad]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(float* in_out_ptr0)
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
                      if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(1)))
                      {
                          for (int64_t x1_tail = static_cast<int64_t>(0L);x1_tail < static_cast<int64_t>(2L); x1_tail++)
                          {
                              auto tmp0 = in_out_ptr0[static_cast<int64_t>(x1_tail + 2L*x0)];
                              auto tmp1 = x1_tail;
                              auto tmp2 = c10::convert<int64_t>(tmp1);
                              auto tmp3 = static_cast<int64_t>(1);
                              auto tmp4 = tmp2 < tmp3;
                              auto tmp5 = static_cast<float>(-2.5);
                              auto tmp6 = static_cast<float>(-3.5);
                              auto tmp7 = tmp4 ? tmp5 : tmp6;
                              auto tmp8 = float(tmp0 + tmp7);
                              in_out_ptr0[static_cast<int64_t>(x1_tail + 2L*x0)] = tmp8;
                          }
                      }
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
