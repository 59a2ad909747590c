format: 3
title: matmul then split then reshape returns outputs that no longer share storage
kind: alias
severity: bug
signature: inductor/lowering aten.reshape.default/alias
replay: python -m fuzz replay crashes/alias-neg_-reshape-6ade16.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 6, 3, 3, 1], values: {recipe: small-integers, seed: 0}}
    a: {dtype: float32, shape: [3, 6, 3, 1, 3], values: {recipe: small-integers, seed: 1}}
  body:
    - y1 = matmul(x, a)
    - y2, y3 = split(y1, 2)
    - neg_(y2)
    - y4 = reshape(y1, [6, 81])
  outputs: [y4, y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  with: y4
  eager: true
  compiled: false
first_wrong_stage: inductor
blame: the layouts stage, in the code for aten.reshape.default
cured_by: [lowering aten.reshape.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    harm: alias
    needs: [op matmul, op reshape, op split]
    may_need: [dtype=, op _unsafe_view, op bmm, op expand, op mul, op neg, op to, op view, particular
        arguments, particular sizes, particular values, size=, sliced, split_size=, varied values]
  - release: 2.13.0+cpu
    stage: layouts
    harm: alias
    needs: [op matmul, op reshape, op split]
    may_need: [dtype=, op _unsafe_view, op bmm, op expand, op mul, op neg, op to, op view, particular
        arguments, particular sizes, particular values, size=, sliced, split_size=, varied values]
triggers:
  - {ops: [matmul, reshape, split], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         float* out_ptr0,
                         float* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(18L); x1+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(3L); x2+=static_cast<int64_t>(1L))
                  {
                      for(int64_t x3=static_cast<int64_t>(0L); x3<static_cast<int64_t>(3L); x3+=static_cast<int64_t>(8L))
                      {
                          {
                              if(C10_LIKELY(x3 >= static_cast<int64_t>(0L) && x3 < static_cast<int64_t>(3L)))
                              {
                                  auto tmp11 = in_ptr0[static_cast<int64_t>(x2 + 3L*x1 + 54L*x0)];
                                  auto tmp12 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x3 + 3L*x1 + 54L*x0), static_cast<int64_t>(3L));
                                  auto tmp0 = x0;
                                  auto tmp1 = c10::convert<int64_t>(tmp0);
                                  auto tmp2 = static_cast<int64_t>(2);
                                  auto tmp3 = tmp1 < tmp2;
                                  auto tmp4 = [&]
                                  {
                                      auto tmp5 = in_ptr0[static_cast<int64_t>(x2 + 3L*x1 + 54L*x0)];
                                      auto tmp6 = at::vec::VecMask<float,1>::from(tmp3).template loadu<float,1>(in_ptr1 + static_cast<int64_t>(x3 + 3L*x1 + 54L*x0));
                                      auto tmp7 = at::vec::Vectorized<float>(tmp5);
                                      auto tmp8 = tmp7 * tmp6;
                                      auto tmp9 = tmp8.neg();
                                      return tmp9;
                                  }
                                  ;
                                  auto tmp10 = tmp3 ? tmp4() : at::vec::Vectorized<float>(static_cast<float>(0.0));
                                  auto tmp13 = at::vec::Vectorized<float>(tmp11);
  ...
also_named:
  - inductor/lowering/alias/matmul+reshape+split/fused
upstream: null
