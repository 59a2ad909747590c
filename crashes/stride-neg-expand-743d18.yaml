format: 3
title: neg then expand of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/lowering aten.expand.default/stride
replay: python -m fuzz replay crashes/stride-neg-expand-743d18.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y1 = neg(x)
    - y2 = expand(y1, [2, 2, 1, 2, 2])
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [0, 0, 2, 1, 2]
  compiled: [2, 1, 16, 4, 8]
first_wrong_stage: inductor
blame: the layouts stage, in the code for aten.expand.default
cured_by: [lowering aten.expand.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    parts: [aten.expand]
    harm: stride
    needs: [strided]
    may_need: [particular arguments, particular values, size=, varied values]
  - release: 2.13.0+cpu
    stage: layouts
    parts: [aten.expand]
    harm: stride
    needs: [strided]
    may_need: [particular arguments, particular values, size=, varied values]
triggers:
  - {ops: [expand], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0,
                         float* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                      {
                          alignas(std::max(std::size_t(16), alignof(float))) float tmp0[16*16];
                          transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr0 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp0, static_cast<int64_t>(2L));
                          for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                          {
                              auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                              auto tmp2 = tmp1.neg();
                              tmp2.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                          }
                      }
                  }
              }
          }
      }
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
              {
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(4L); x2+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(4L)))
                          {
                              auto tmp0 = out_ptr0[static_cast<int64_t>(x1 + 2L*x0)];
  ...
also_named:
  - inductor/lowering/stride/cat+expand/fused,integer
  - inductor/lowering/stride/expand/fused,strided
upstream: null
