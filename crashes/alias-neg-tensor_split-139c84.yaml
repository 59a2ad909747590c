format: 3
title: neg then tensor_split of a transposed tensor returns outputs that no longer share storage
kind: alias
severity: bug
signature: inductor/lowering/feature restriding of outputs/alias/any op
replay: python -m fuzz replay crashes/alias-neg-tensor_split-139c84.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  setup:
    - x = permute(base, [0, 2, 1])
  body:
    - y1 = neg(x)
    - y2, y3 = tensor_split(y1, 2)
  outputs: [y2, y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  with: y2
  eager: true
  compiled: false
first_wrong_stage: inductor
blame: restriding of outputs (_inductor/graph.py)
cured_by: [feature restriding of outputs]
related:
  - stride-getitem-as_strided-8e7787.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    parts: [restriding of outputs]
    harm: alias
    needs: [strided]
    may_need: [end=, op neg, op slice, particular arguments, particular values, start=, start=0, varied
        values]
  - release: 2.13.0+cpu
    stage: layouts
    parts: [restriding of outputs]
    harm: alias
    needs: [strided]
    may_need: [end=, op neg, op slice, particular arguments, particular values, start=, start=0, varied
        values]
triggers:
  - {ops: [tensor_split], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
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
                         float* out_ptr1,
                         float* out_ptr2)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
              {
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(2L)))
                          {
                              alignas(std::max(std::size_t(16), alignof(float))) float tmp0[16*16];
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr0 + static_cast<int64_t>(x1 + 2L*x2 + 4L*x0), static_cast<int64_t>(2L), tmp0, static_cast<int64_t>(2L));
                              for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                              {
                                  auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(2L*x1_inner), static_cast<int64_t>(2L));
                                  auto tmp2 = tmp1.neg();
                                  tmp2.store(out_ptr0 + static_cast<int64_t>(x2 + 2L*x1 + 2L*x1_inner + 4L*x0), static_cast<int64_t>(2L));
                              }
                          }
                      }
                  }
              }
          }
      }
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                      {
  ...
also_named:
  - inductor/layouts/restriding of outputs/alias/index=,strided
  - inductor/layouts/restriding of outputs/alias/op grad,op mul,op sum,op vmap
  - inductor/lowering/alias/getitem+unfold/fused,strided
  - inductor/lowering/alias/getitem/fused,strided
  - inductor/lowering/alias/tensor_split/fused,strided
  - inductor/lowering/alias/unbind/fused,strided
other_programs:
  - title: neg then unbind of a transposed tensor returns outputs that no longer share storage
    kind: alias
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
      setup:
        - x = permute(base, [0, 2, 1])
      body:
        - y1 = neg(x)
        - y2, y3 = unbind(y1)
      outputs: [y2, y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y3
      with: y2
      eager: true
      compiled: false
    first_wrong_stage: inductor
    blame: restriding of outputs (_inductor/graph.py)
    cured_by: [feature restriding of outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: layouts
        parts: [restriding of outputs]
        harm: alias
        needs: [strided]
        may_need: [op neg, op unbind, particular sizes, particular values, varied values]
      - release: 2.13.0+cpu
        stage: layouts
        parts: [restriding of outputs]
        harm: alias
        needs: [strided]
        may_need: [op neg, op unbind, particular sizes, particular values, varied values]
    triggers:
      - {ops: [unbind], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0,
                             float* out_ptr1,
                             float* out_ptr2)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
                  {
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(16L))
                      {
                          {
                              if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(2L)))
                              {
                                  alignas(std::max(std::size_t(16), alignof(float))) float tmp0[16*16];
                                  transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr0 + static_cast<int64_t>(x1 + 2L*x2 + 4L*x0), static_cast<int64_t>(2L), tmp0, static_cast<int64_t>(2L));
                                  for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                                  {
                                      auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(2L*x1_inner), static_cast<int64_t>(2L));
                                      auto tmp2 = tmp1.neg();
                                      tmp2.store(out_ptr0 + static_cast<int64_t>(x2 + 2L*x1 + 2L*x1_inner + 4L*x0), static_cast<int64_t>(2L));
                                  }
                              }
                          }
                      }
                  }
              }
          }
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                          {
      ...
  - title: neg then unfold then getitem of a transposed tensor returns outputs that no longer share storage
    kind: alias
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [6, 2], values: [-5.0, 1.0, -1.0, -4.0, -2.0, -3.0, 4.0, 2.0, -7.0,
            -6.0, 0.0, 3.0]}
      setup:
        - x = transpose(base, 1, 0)
      body:
        - y1 = neg(x)
        - y2 = unfold(y1, 1, 4, 4)
        - y3 = y1[:, -4]
      outputs: [y2, y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y3
      with: y2
      eager: true
      compiled: false
    first_wrong_stage: inductor
    blame: restriding of outputs (_inductor/graph.py)
    cured_by: [feature restriding of outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: layouts
        parts: [restriding of outputs]
        harm: alias
        needs: [index=, strided]
        may_need: [index=negative, op neg, op select, op unfold, particular arguments, particular values,
          size=, step=, varied values]
      - release: 2.13.0+cpu
        stage: layouts
        parts: [restriding of outputs]
        harm: alias
        needs: [index=, strided]
        may_need: [index=negative, op neg, op select, op unfold, particular arguments, particular values,
          size=, step=, varied values]
    triggers:
      - {ops: [getitem, unfold], traits: [strided]}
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
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(6L); x1+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(6L)))
                          {
                              alignas(std::max(std::size_t(16), alignof(float))) float tmp0[16*16];
                              transpose_mxn<float,static_cast<int64_t>(6L),static_cast<int64_t>(2L),false>(in_ptr0 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp0, static_cast<int64_t>(6L));
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                              {
                                  auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(6L*x0_inner), static_cast<int64_t>(6L));
                                  auto tmp2 = tmp1.neg();
                                  tmp2.store(out_ptr0 + static_cast<int64_t>(x1 + 6L*x0 + 6L*x0_inner), static_cast<int64_t>(6L));
                              }
                          }
                      }
                  }
              }
          }
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(4L); x1+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(4L)))
                          {
                              alignas(std::max(std::size_t(16), alignof(float))) float tmp1[16*16];
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                              {
                                  auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr0 + static_cast<int64_t>(x1 + 6L*x0 + 6L*x0_inner), static_cast<int64_t>(4L));
                                  tmp0.store(tmp1 + static_cast<int64_t>(4L*x0_inner), static_cast<int64_t>(4L));
      ...
  - title: getitem then getitem of a transposed tensor returns outputs that no longer share storage
    kind: alias
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 1, 2], values: [-2.0, 0.0, 1.0, -1.0]}
      setup:
        - x = permute(base, [1, 2, 0])
      body:
        - y1 = neg(x)
        - y2 = y1[0]
        - neg_(y2)
        - y3 = y2[...]
      outputs: [y2, y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y3
      with: y2
      eager: true
      compiled: false
    first_wrong_stage: inductor
    blame: restriding of outputs (_inductor/graph.py)
    cured_by: [feature restriding of outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: layouts
        parts: [restriding of outputs]
        harm: alias
        needs: [index=, strided]
        may_need: [op alias, op neg, op select, particular values, varied values]
      - release: 2.13.0+cpu
        stage: layouts
        parts: [restriding of outputs]
        harm: alias
        needs: [index=, strided]
        may_need: [op alias, op neg, op select, particular values, varied values]
    triggers:
      - {ops: [getitem], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0,
                             float* out_ptr1,
                             float* out_ptr2)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0) && x1 < static_cast<int64_t>(1)))
                          {
                              for (int64_t x0_tail = static_cast<int64_t>(0L);x0_tail < static_cast<int64_t>(2L); x0_tail++)
                              {
                                  for (int64_t x1_tail = static_cast<int64_t>(0);x1_tail < static_cast<int64_t>(2L); x1_tail++)
                                  {
                                      auto tmp2 = in_ptr0[static_cast<int64_t>(x1_tail + 2L*x0_tail)];
                                      auto tmp0 = static_cast<int32_t>(0);
                                      auto tmp1 = tmp0 == tmp0;
                                      auto tmp3 = decltype(tmp2)(-tmp2);
                                      auto tmp4 = decltype(tmp3)(-tmp3);
                                      auto tmp5 = tmp1 ? tmp4 : tmp3;
                                      out_ptr0[static_cast<int64_t>(x0_tail + 2L*x1_tail)] = tmp5;
                                  }
                              }
                          }
                      }
                  }
              }
          }
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
      ...
  - title: vmap in grad with sum and tensor_split returns outputs that no longer share storage
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [6, 6], values: [16.0, 6.0, -4.0, -16.0, 13.0, -7.0, -12.0, 1.0, -14.0,
            -17.0, 7.0, 5.0, -11.0, 11.0, -8.0, -15.0, 15.0, -10.0, 8.0, -5.0, 4.0, 2.0, -6.0, -18.0,
            -13.0, 14.0, -1.0, -19.0, 12.0, 3.0, 0.0, -9.0, -3.0, 9.0, 10.0, -2.0]}
        a: {dtype: float32, shape: [6, 6], values: [-5.0, 17.0, 2.0, -9.0, 8.0, 1.0, -10.0, -18.0, 6.0,
            14.0, 9.0, -2.0, 13.0, 12.0, -15.0, 16.0, 5.0, 7.0, -7.0, 10.0, -4.0, -13.0, 15.0, -14.0,
            11.0, 3.0, -12.0, -3.0, -6.0, -16.0, -11.0, -8.0, -17.0, 0.0, 4.0, -1.0]}
      body:
        - step: y7 = grad(x, argnums=[0])
          regions:
            - parameters: [y1]
              body:
                - step: y5 = vmap(y1, a, in_dims=1)
                  regions:
                    - parameters: [y2, y3]
                      body:
                        - y4 = mul(y2, y3)
                      outputs: [y4]
                - y6 = sum(y5)
              outputs: [y6]
        - y8, y9, y10 = tensor_split(y7, 3)
      outputs: [y10, y9]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y9
      with: y10
      eager: true
      compiled: false
    first_wrong_stage: inductor
    blame: restriding of outputs (_inductor/graph.py)
    cured_by: [feature restriding of outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: layouts
        parts: [restriding of outputs]
        harm: alias
        needs: [op grad, op mul, op sum, op vmap]
        may_need: [argnums=, op tensor_split, particular arguments, particular values, varied values]
    triggers:
      - {ops: [grad, mul, sum, tensor_split, vmap], traits: []}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0,
                             float* out_ptr1,
                             float* out_ptr2)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(6L); x0+=static_cast<int64_t>(16L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(6L); x1+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(6L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(6L)))
                          {
                              alignas(std::max(std::size_t(16), alignof(float))) float tmp0[16*16];
                              transpose_mxn<float,static_cast<int64_t>(6L),static_cast<int64_t>(6L),false>(in_ptr0 + static_cast<int64_t>(x0 + 6L*x1), static_cast<int64_t>(6L), tmp0, static_cast<int64_t>(6L));
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(6L); x0_inner++)
                              {
                                  auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(6L*x0_inner), static_cast<int64_t>(6L));
                                  auto tmp2 = static_cast<float>(1.0);
                                  auto tmp3 = at::vec::Vectorized<float>(tmp2);
                                  auto tmp4 = tmp3 * tmp1;
                                  tmp4.store(out_ptr0 + static_cast<int64_t>(x1 + 6L*x0 + 6L*x0_inner), static_cast<int64_t>(6L));
                              }
                          }
                      }
                  }
              }
          }
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(6L); x1+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(6L)))
                          {
                              alignas(std::max(std::size_t(16), alignof(float))) float tmp0[16*16];
                              transpose_mxn<float,static_cast<int64_t>(6L),static_cast<int64_t>(2L),false>(out_ptr0 + static_cast<int64_t>(4L + x0 + 6L*x1), static_cast<int64_t>(6L), tmp0, static_cast<int64_t>(6L));
      ...
upstream: null
# This join is model-labelled.
same_as: ['inductor/layouts/restriding of outputs/alias/index=,strided', 'inductor/layouts/restriding
    of outputs/alias/op grad,op mul,op sum,op vmap']
