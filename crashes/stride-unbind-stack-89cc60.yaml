format: 3
title: unbind then stack with pre_grad_fusion_options returns the wrong strides
kind: stride
severity: bug
signature: inductor/pattern/unbind_stack_to_slices/stride/pre_grad_fusion_options
replay: python -m fuzz replay crashes/stride-unbind-stack-89cc60.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 6], values: [-4.0, 0.0, -2.0, -5.0, 1.0, 4.0, -3.0, 2.0, -6.0, -1.0,
        -7.0, 3.0]}
  body:
    - y1, y2, y3, y4, y5, y6 = unbind(x, dim=1)
    - y7 = stack([y1, y2, y3, y4, y5, y6])
  outputs: [y7]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      unbind_stack_to_slices_pass: {}}}}
divergence:
  where: y7
  eager: [2, 1]
  compiled: [1, 6]
  breaks: a later view(-1) raises
first_wrong_stage: inductor
blame: unbind_stack_to_slices (_inductor/fx_passes/split_cat.py:2770)
cured_by: [pattern unbind_stack_to_slices]
related:
  - error-unbind-stack-1179c9.yaml
  - error-unbind-stack-f24b6b.yaml
  - value-unbind-stack-bb8cd4.yaml
  - alias-split-stack-5b19dc.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [unbind_stack_to_slices]
    harm: stride
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, particular sizes, particular values, size=, strided, varied values]
    entry: unbind_stack_to_slices
    lines: {reshape_cat_node: [8, 11, 12, 13, 14, 15, 17, 18, 19, 21, 22, 26, 27, 28, 30, 31, 33], unbind_stack_to_slices: [
        10, 11, 13, 14, 15, 16, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 30, 33, 34, 35, 36], unbind_stack_to_slices/<genexpr>: [
        0], update_args_from_unbind_getitem: [10, 11, 12, 14, 15, 16, 17, 18, 19, 21, 22, 24, 25], update_args_from_unbind_getitem/<listcomp>: [
        0]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [unbind_stack_to_slices]
    harm: stride
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, particular sizes, particular values, size=, strided, varied values]
    entry: unbind_stack_to_slices
    lines: {reshape_cat_node: [8, 11, 12, 13, 14, 15, 17, 18, 19, 21, 22, 26, 27, 28, 30, 31, 33], unbind_stack_to_slices: [
        10, 11, 13, 14, 15, 16, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 30, 33, 34, 35, 36], unbind_stack_to_slices/<genexpr>: [
        0], update_args_from_unbind_getitem: [10, 11, 12, 14, 15, 16, 17, 18, 19, 21, 22, 24, 25], update_args_from_unbind_getitem/<listcomp>: [
        0]}
triggers:
  - {ops: [stack, unbind], traits: [pre_grad_fusion_options, strided]}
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
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(6L); x0+=static_cast<int64_t>(16L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(6L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                      {
                          alignas(std::max(std::size_t(16), alignof(float))) float tmp0[16*16];
                          transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(6L),false>(in_ptr0 + static_cast<int64_t>(x0 + 6L*x1), static_cast<int64_t>(6L), tmp0, static_cast<int64_t>(2L));
                          for (long x0_inner = 0; x0_inner < static_cast<int64_t>(6L); x0_inner++)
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
upstream: null
