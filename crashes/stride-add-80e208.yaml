format: 3
title: add of an expanded float16 tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/meta/aten.add/stride/half,strided
replay: python -m fuzz replay crashes/stride-add-80e208.yaml
program:
  inputs:
    base: {dtype: float16, shape: [1, 2], values: [-1.0, -2.0]}
    base2: {dtype: float16, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = expand(base, [2, 2])
    - a = permute(base2, [1, 0])
  body:
    - y = add(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: inductor
blame: add, in the meta function of aten.add.Tensor (_refs/__init__.py)
cured_by: [meta aten.add.Tensor]
related:
  - error-sub-56c003.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.add]
    harm: stride
    needs: [half, strided]
    may_need: [particular values, varied values]
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.add]
    harm: stride
    needs: [half, strided]
    may_need: [particular values, varied values]
    entry: add
    lines: {add: [16, 18, 31, 32]}
triggers:
  - {ops: [add], traits: [half, strided]}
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
  extern "C"  void  kernel(const at::Half* in_ptr0,
                         const at::Half* in_ptr1,
                         at::Half* out_ptr0)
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
                          alignas(std::max(std::size_t(8), alignof(at::Half))) at::Half tmp2[8*8];
                          transpose_mxn<at::Half,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr1 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp2, static_cast<int64_t>(2L));
                          for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                          {
                              auto tmp0 = at::vec::Vectorized<at::Half>::loadu(in_ptr0 + static_cast<int64_t>(x1), static_cast<int64_t>(2L));
                              auto tmp3 = at::vec::Vectorized<at::Half>::loadu(tmp2 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                              auto tmp1 = at::vec::convert<float>(tmp0);
                              auto tmp4 = at::vec::convert<float>(tmp3);
                              auto tmp5 = tmp1 + tmp4;
                              auto tmp6 = at::vec::convert<at::Half>(tmp5);
                              tmp6.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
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
  - inductor/meta/aten.add/stride/half,integer,strided
  - inductor/meta/aten.add/stride/particular sizes,size 1,strided
other_programs:
  - title: add of an expanded float16 tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float16, shape: [3], values: [0.0, -1.0, -2.0]}
        base2: {dtype: int64, shape: [2, 2], values: [-2, 1, 0, -1]}
      setup:
        - view = as_strided(base, [2, 1], [2, 0])
        - x = expand(view, [2, 2])
        - a = permute(base2, [1, 0])
      body:
        - y = add(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: inductor
    blame: add, in the meta function of aten.add.Tensor (_refs/__init__.py)
    cured_by: [meta aten.add.Tensor]
    diagnoses:
      - release: 2.16.0+cu132
        stage: meta
        parts: [aten.add]
        harm: stride
        needs: [half, integer, strided]
        may_need: [particular values, varied values]
      - release: 2.13.0+cpu
        stage: meta
        parts: [aten.add]
        harm: stride
        needs: [half, integer, strided]
        may_need: [particular values, varied values]
        entry: add
        lines: {add: [16, 18, 31, 32]}
    triggers:
      - {ops: [add], traits: [half, integer, strided]}
    generated: |-
      extern "C"  void  kernel(const at::Half* in_ptr0,
                             const int64_t* in_ptr1,
                             at::Half* out_ptr0)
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
                              alignas(std::max(std::size_t(8), alignof(int64_t))) int64_t tmp2[8*8];
                              transpose_mxn<int64_t,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr1 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp2, static_cast<int64_t>(2L));
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                              {
                                  auto tmp0 = in_ptr0[static_cast<int64_t>(2L*x0 + 2L*x0_inner)];
                                  auto tmp3 = at::vec::VectorizedN<int64_t,2>::loadu(tmp2 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp1 = c10::convert<float>(tmp0);
                                  auto tmp4 = at::vec::convert<float,1,int64_t,2>(tmp3);
                                  auto tmp5 = at::vec::Vectorized<float>(tmp1);
                                  auto tmp6 = tmp5 + tmp4;
                                  auto tmp7 = at::vec::convert<at::Half>(tmp6);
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
  - title: add of a strided tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
        base: {dtype: float32, shape: [7], values: [-1.0, 1.0, -2.0, 0.0, -3.0, 2.0, -4.0]}
      setup:
        - view = as_strided(base, [2, 2, 1], [4, 2, 1])
        - a = permute(view, [1, 2, 0])
      body:
        - y = add(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 1, 2]
      compiled: [2, 2, 1]
    first_wrong_stage: inductor
    blame: add, in the meta function of aten.add.Tensor (_refs/__init__.py)
    cured_by: [meta aten.add.Tensor]
    diagnoses:
      - release: 2.16.0+cu132
        stage: meta
        parts: [aten.add]
        harm: stride
        needs: [particular sizes, size 1, strided]
        may_need: [particular values, varied values]
      - release: 2.13.0+cpu
        stage: meta
        parts: [aten.add]
        harm: stride
        needs: [particular sizes, size 1, strided]
        may_need: [particular values, varied values]
        entry: add
        lines: {add: [16, 18, 31, 32]}
    triggers:
      - {ops: [add], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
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
                      {
                          {
                              auto tmp0 = in_ptr0[static_cast<int64_t>(x1)];
                              auto tmp1 = in_ptr1[static_cast<int64_t>(2L*x0 + 4L*x1)];
                              auto tmp2 = float(tmp0 + tmp1);
                              out_ptr0[static_cast<int64_t>(x1 + 2L*x0)] = tmp2;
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
same_as: ['inductor/meta/aten.add/stride/half,integer,strided', 'inductor/meta/aten.add/stride/particular
    sizes,size 1,strided']
