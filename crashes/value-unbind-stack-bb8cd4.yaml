format: 2
title: unbind then stack with pre_grad_fusion_options returns -3, not 0
kind: value
severity: bug
signature: inductor/pattern unbind_stack_to_slices/value
replay: python -m fuzz replay crashes/value-unbind-stack-bb8cd4.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 3], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
  body:
    - y1, y2, y3 = unbind(x, dim=-1)
    - y4 = stack([y1, y2, y3])
  outputs: [y4]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      unbind_stack_to_slices_pass: {}}}}
divergence:
  where: y4
  element: [0, 1]
  eager: 0.0
  compiled: -3.0
  float64: 0.0
  wrong: 4 of 6
  dynamo_same: false
first_wrong_stage: inductor
blame: unbind_stack_to_slices (_inductor/fx_passes/split_cat.py)
cured_by: [pattern unbind_stack_to_slices]
triggers:
  - {ops: [stack, unbind], traits: [fused, pre_grad_fusion_options, strided]}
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
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(8L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(3L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                      {
                          alignas(std::max(std::size_t(8), alignof(float))) float tmp0[8*8];
                          transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(3L),false>(in_ptr0 + static_cast<int64_t>(x0 + 3L*x1), static_cast<int64_t>(3L), tmp0, static_cast<int64_t>(2L));
                          for (long x0_inner = 0; x0_inner < static_cast<int64_t>(3L); x0_inner++)
                          {
                              auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                              tmp1.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                          }
                      }
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
other_programs:
  - title: unbind then stack with pre_grad_fusion_options returns 0, not -1
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
      body:
        - y1, y2 = unbind(x)
        - y3 = stack([y1, y2], dim=-2)
      outputs: [y3]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          unbind_stack_to_slices_pass: {}}}}
    divergence:
      where: y3
      element: [0, 1, 0]
      eager: -1.0
      compiled: 0.0
      float64: -1.0
      wrong: 4 of 8
      dynamo_same: false
    first_wrong_stage: inductor
    blame: unbind_stack_to_slices (_inductor/fx_passes/split_cat.py)
    cured_by: [pattern unbind_stack_to_slices]
    triggers:
      - {ops: [stack, unbind], traits: [fused, pre_grad_fusion_options]}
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
                  #pragma GCC ivdep
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                  {
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(8L))
                      {
                          {
                              if(C10_LIKELY(x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(2L)))
                              {
                                  auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 2L*x0 + 4L*x1), static_cast<int64_t>(2L));
                                  tmp0.store(out_ptr0 + static_cast<int64_t>(x2 + 2L*x1 + 4L*x0), static_cast<int64_t>(2L));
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
