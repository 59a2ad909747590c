format: 3
title: logical_and of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/meta/aten.logical_and/stride/strided
replay: python -m fuzz replay crashes/stride-logical_and-1c1b69.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1], values: [-1.0]}
    base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - a = permute(base, [1, 0])
  body:
    - y = logical_and(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: inductor
blame: logical_and, in the meta function of aten.logical_and.default (_refs/__init__.py:1768)
cured_by: [meta aten.logical_and.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.logical_and]
    harm: stride
    needs: [strided]
    may_need: [particular values, size 1, varied values]
    entry: logical_and
    lines: {logical_and: [4, 5, 6, 7, 8]}
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.logical_and]
    harm: stride
    needs: [strided]
    may_need: [particular values, size 1, varied values]
    entry: logical_and
    lines: {logical_and: [4, 5, 6, 7, 8]}
triggers:
  - {ops: [logical_and], traits: [strided]}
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
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         bool* out_ptr0)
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
                      {
                          alignas(std::max(std::size_t(8), alignof(float))) float tmp2[8*8];
                          transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr1 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp2, static_cast<int64_t>(2L));
                          for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                          {
                              auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                              auto tmp3 = at::vec::Vectorized<float>::loadu(tmp2 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                              auto tmp1 = c10::convert<bool>(tmp0);
                              auto tmp4 = at::vec::VecMask<float,1>::from<float,1>(tmp3);
                              auto tmp5 = at::vec::VecMask<float,1>::from(tmp1);
                              auto tmp6 = inductor_vec_mask_cast<int32_t,1>(tmp5);
                              auto tmp7 = inductor_vec_mask_cast<int32_t,1>(tmp4);
                              auto tmp8 = tmp6 & tmp7;
                              tmp8.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                          }
                      }
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/meta/aten.logical_or/stride/strided
  - inductor/meta/aten.logical_xor/stride/strided
other_programs:
  - title: logical_or of a 0-d tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [], values: [-1.0]}
        base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - a = permute(base, [1, 0])
      body:
        - y = logical_or(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: inductor
    blame: logical_or, in the meta function of aten.logical_or.default (_refs/__init__.py:1786)
    cured_by: [meta aten.logical_or.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: meta
        parts: [aten.logical_or]
        harm: stride
        needs: [strided]
        may_need: [particular values, varied values]
        entry: logical_or
        lines: {logical_or: [4, 5, 6, 7, 8]}
    triggers:
      - {ops: [logical_or], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             bool* out_ptr0)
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
                              alignas(std::max(std::size_t(16), alignof(float))) float tmp2[16*16];
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr1 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp2, static_cast<int64_t>(2L));
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                              {
                                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                                  auto tmp3 = at::vec::Vectorized<float>::loadu(tmp2 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp1 = c10::convert<bool>(tmp0);
                                  auto tmp4 = at::vec::VecMask<float,1>::from<float,1>(tmp3);
                                  auto tmp5 = at::vec::VecMask<float,1>::from(tmp1);
                                  auto tmp6 = inductor_vec_mask_cast<int32_t,1>(tmp5);
                                  auto tmp7 = inductor_vec_mask_cast<int32_t,1>(tmp4);
                                  auto tmp8 = tmp6 | tmp7;
                                  tmp8.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                              }
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: logical_xor of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 2], values: [-1.0, -2.0]}
        base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - a = permute(base, [1, 0])
      body:
        - y = logical_xor(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: inductor
    blame: logical_xor, in the meta function of aten.logical_xor.default (_refs/__init__.py:1798)
    cured_by: [meta aten.logical_xor.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: meta
        parts: [aten.logical_xor]
        harm: stride
        needs: [strided]
        may_need: [particular values, size 1, varied values]
        entry: logical_xor
        lines: {logical_xor: [4, 5, 6, 7, 8]}
    triggers:
      - {ops: [logical_xor], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             bool* out_ptr0)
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
                              alignas(std::max(std::size_t(16), alignof(float))) float tmp2[16*16];
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr1 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp2, static_cast<int64_t>(2L));
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                              {
                                  auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1), static_cast<int64_t>(2L));
                                  auto tmp3 = at::vec::Vectorized<float>::loadu(tmp2 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp1 = at::vec::VecMask<float,1>::from<float,1>(tmp0);
                                  auto tmp4 = at::vec::VecMask<float,1>::from<float,1>(tmp3);
                                  auto tmp5 = inductor_vec_mask_cast<int32_t,1>(tmp1);
                                  auto tmp6 = inductor_vec_mask_cast<int32_t,1>(tmp4);
                                  auto tmp7 = tmp5 ^ tmp6;
                                  tmp7.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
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
# This join is model-labelled.
same_as: [inductor/meta/aten.logical_or/stride/strided, inductor/meta/aten.logical_xor/stride/strided]
