format: 2
title: select_scatter then fill_ of a 0-d tensor returns its input, not a copy
kind: alias
severity: bug
signature: inductor/pass graph_call_function/alias
replay: python -m fuzz replay crashes/alias-select_scatter-fill-5ca5aa.yaml
program:
  inputs:
    a: {dtype: float32, shape: [], values: [-1.0]}
    x: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
  body:
    - y = select_scatter(x, a, 0, 1)
    - fill_(x, -5)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: graph_call_function (_inductor/fx_passes/reinplace.py)
cured_by: [pass graph_call_function]
triggers:
  - {ops: [fill_, select_scatter], traits: [fused]}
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
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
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
                  out_ptr0[static_cast<int64_t>(1L)] = tmp0;
              }
          }
      }
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              {
                  {
                      auto tmp0 = static_cast<float>(-5.0);
                      out_ptr0[static_cast<int64_t>(x0)] = tmp0;
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
