format: 2
title: conv2d of a strided tensor with freezing in a module under no_grad returns 3, not 1
kind: value
severity: bug
signature: inductor/pattern convolution/value
replay: python -m fuzz replay crashes/value-conv2d-0d4399.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
    a: {dtype: float32, shape: [2, 2, 1, 2], held: parameter, values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0,
        3.0, -3.0]}
    base: {dtype: float32, shape: [4], values: [1.0, 2.0, 0.0, -1.0]}
  setup:
    - b = base[..., ::2]
  around:
    - no_grad()
  body:
    - y = conv2d(x, a, b)
  outputs: [y]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  where: y
  element: [0, 1, 0, 0]
  eager: 1.0
  compiled: 3.0
  float64: 1.0
  wrong: 2 of 4
  dynamo_same: false
first_wrong_stage: inductor
blame: _register_weight_pack_pass (_inductor/fx_passes/mkldnn_fusion.py)
cured_by: [pattern convolution]
triggers:
  - {ops: [conv], traits: [freezing, module, strided, under-no_grad]}
seen:
  - device: cpu
    model: avx2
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
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(4L); x1+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(4L)))
                      {
                          alignas(std::max(std::size_t(8), alignof(float))) float tmp1[8*8];
                          for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 4L*x0 + 4L*x0_inner), static_cast<int64_t>(4L));
                              tmp0.store(tmp1 + static_cast<int64_t>(4L*x0_inner), static_cast<int64_t>(4L));
                          }
                          transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(4L),false>(tmp1, static_cast<int64_t>(4L), out_ptr0 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L));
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
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
  ...
upstream: null
