format: 3
title: conv2d then mul_ with freezing in a module under no_grad writes -8, not -16
kind: mutation
severity: bug
signature: inductor/pattern/convolution/result/freezing,module,under-no_grad
replay: python -m fuzz replay crashes/mutation-conv2d-mul-ee0eee.yaml
program:
  inputs:
    b: {dtype: float32, shape: [1], values: [1.0]}
    x: {dtype: float32, shape: [2, 2, 2, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
        -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
    a: {dtype: float32, shape: [1, 2, 2, 2], held: attribute, values: [-1.0, 0.0, 4.0, 3.0, 2.0, 1.0,
        -2.0, -3.0]}
  around:
    - no_grad()
  body:
    - y = conv2d(x, a, b)
    - mul_(x, 2)
  outputs: [y]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  where: x
  element: [3]
  eager: -16.0
  compiled: -8.0
  float64: -16.0
  wrong: 15 of 16
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: _register_weight_pack_pass (_inductor/fx_passes/mkldnn_fusion.py:1453)
cured_by: [pattern convolution]
related:
  - error-conv3d-16ff61.yaml
  - value-conv2d-0d4399.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [convolution]
    harm: result
    needs: [freezing, module, under-no_grad]
    may_need: [dilation=, groups=, groups=1, other=, output_padding=, padding=, stride=, transposed=False]
    entry: _register_weight_pack_pass
    lines: {CpuMkldnnDeviceOp.pack_conv_weight: [8, 9, 13, 14, 15], _register_weight_pack_pass/convolution: [
        5, 6, 10, 11, 12, 13, 14, 15, 16, 17, 18, 22, 23, 24, 25, 26, 27, 28, 36, 37, 38, 39, 41, 42,
        44, 45, 46, 47, 48, 49]}
triggers:
  - {ops: [conv2d, mul], traits: [freezing, module, under-no_grad]}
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
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
              {
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(4L); x2+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(4L)))
                          {
                              alignas(std::max(std::size_t(16), alignof(float))) float tmp1[16*16];
                              for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                              {
                                  auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 4L*x1 + 4L*x1_inner + 8L*x0), static_cast<int64_t>(4L));
                                  tmp0.store(tmp1 + static_cast<int64_t>(4L*x1_inner), static_cast<int64_t>(4L));
                              }
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(4L),false>(tmp1, static_cast<int64_t>(4L), out_ptr0 + static_cast<int64_t>(x1 + 2L*x2 + 8L*x0), static_cast<int64_t>(2L));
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
