format: 3
title: lp_pool1d of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/meta aten.pow.Tensor_Scalar/stride
replay: python -m fuzz replay crashes/stride-lp_pool1d-e1e9d0.yaml
program:
  inputs:
    base: {dtype: float32, shape: [5, 64], values: {recipe: small-integers, seed: 623}}
  setup:
    - x = unfold(base, 0, 5, 2)
  body:
    - y = lp_pool1d(x, 3, 2)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [128, 2, 1]
  compiled: [128, 1, 64]
  breaks: a later view(-1) raises
first_wrong_stage: inductor
blame: pow, in the meta function of aten.pow.Tensor_Scalar (_refs/__init__.py:1383)
cured_by: [meta aten.pow.Tensor_Scalar]
related:
  - stride-pow-890205.yaml
  - error-pow-12018a.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.pow]
    harm: stride
    needs: [particular arguments, particular sizes, size 1, strided]
    may_need: [exponent=, particular values, varied values]
    entry: pow
    lines: {pow: [7, 9, 12, 13, 15, 17, 27]}
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.pow]
    harm: stride
    needs: [particular arguments, particular sizes, size 1, strided]
    may_need: [exponent=, particular values, varied values]
    entry: pow
    lines: {pow: [7, 9, 12, 13, 15, 17, 27]}
triggers:
  - {ops: [lp_pool1d], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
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
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(64L); x1+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x1 >= static_cast<int64_t>(0) && x1 < static_cast<int64_t>(64L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 128L*x0), static_cast<int64_t>(16));
                          auto tmp3 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(64L + x1 + 128L*x0), static_cast<int64_t>(16));
                          auto tmp1 = tmp0 * tmp0;
                          auto tmp2 = tmp1 * tmp0;
                          auto tmp4 = tmp3 * tmp3;
                          auto tmp5 = tmp4 * tmp3;
                          auto tmp6 = tmp2 + tmp5;
                          auto tmp7 = static_cast<float>(2.0);
                          auto tmp8 = at::vec::Vectorized<float>(tmp7);
                          auto tmp9 = tmp6 / tmp8;
                          auto tmp10 =
                          [&]()
                          {
                              auto left = decltype(tmp9)::blendv(decltype(tmp9)(0), decltype(tmp9)(1), decltype(tmp9)(0) < tmp9);
                              auto right = decltype(tmp9)::blendv(decltype(tmp9)(0), decltype(tmp9)(1), tmp9 < decltype(tmp9)(0));
                              return left - right;
                          }
                          ()
                          ;
                          auto tmp11 = tmp9.abs();
                          auto tmp12 = at::vec::clamp_min(tmp11, decltype(tmp11)(0));
                          auto tmp13 = tmp10 * tmp12;
                          auto tmp14 = tmp13 * tmp8;
                          auto tmp15 = static_cast<float>(0.3333333333333333);
                          auto tmp16 = at::vec::Vectorized<float>(tmp15);
                          auto tmp17 = tmp14.pow(tmp16);
  ...
upstream: null
