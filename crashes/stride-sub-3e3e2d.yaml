format: 3
title: sub with alpha=3 of an expanded tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/meta/aten.sub/stride/alpha=,strided
replay: python -m fuzz replay crashes/stride-sub-3e3e2d.yaml
program:
  inputs:
    base: {dtype: float32, shape: [7], values: [-1.0, 1.0, -2.0, 0.0, -3.0, 2.0, -4.0]}
    base2: {dtype: float32, shape: [2, 2, 1], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - view = as_strided(base, [2, 2, 1], [4, 2, 0])
    - x = expand(view, [2, 2, 2])
    - a = permute(base2, [1, 2, 0])
  body:
    - y = sub(x, a, alpha=3)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [4, 2, 1]
  compiled: [2, 1, 4]
  breaks: a later view(-1) raises
first_wrong_stage: inductor
blame: sub, in the meta function of aten.sub.Tensor (_refs/__init__.py)
cured_by: [meta aten.sub.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.sub]
    harm: stride
    needs: [alpha=, strided]
    may_need: [particular values, size 1, varied values]
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.sub]
    harm: stride
    needs: [alpha=, strided]
    may_need: [particular values, size 1, varied values]
    entry: sub
    lines: {_binary_op_dtype: [3, 4], sub: [28, 29, 30, 33, 34]}
triggers:
  - {ops: [sub], traits: [strided]}
seen:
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
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
              {
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(2L)))
                          {
                              for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                              {
                                  auto tmp0 =
                                  [&]
                                  {
                                      __at_align__ std::array<float, 8> tmpbuf;
                                      #pragma GCC unroll 8
                                      for (long x2_inner = 0; x2_inner < static_cast<int64_t>(2L); x2_inner++)
                                      {
                                          tmpbuf[x2_inner] = in_ptr0[static_cast<int64_t>(2L*x2 + 2L*x2_inner + 4L*x1 + 4L*x1_inner)];
                                      }
                                      return at::vec::Vectorized<float>::loadu(tmpbuf.data(), static_cast<int64_t>(2L));
                                  }
                                  ()
                                  ;
                                  auto tmp1 = in_ptr1[static_cast<int64_t>(x1 + x1_inner + 2L*x0)];
                                  auto tmp2 = static_cast<float>(3.0);
                                  auto tmp3 = float(tmp1 * tmp2);
                                  auto tmp4 = at::vec::Vectorized<float>(tmp3);
                                  auto tmp5 = tmp0 - tmp4;
                                  tmp5.store(out_ptr0 + static_cast<int64_t>(x2 + 2L*x1 + 2L*x1_inner + 4L*x0), static_cast<int64_t>(2L));
                              }
                          }
  ...
also_named:
  - inductor/meta/aten.sub/stride/half,strided
other_programs:
  - title: sub of an expanded float16 tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float16, shape: [3], values: [0.0, -1.0, -2.0]}
        base2: {dtype: float16, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - view = as_strided(base, [2, 1], [2, 0])
        - view2 = permute(view, [1, 0])
        - x = expand(view2, [2, 2])
        - a = permute(base2, [1, 0])
      body:
        - y = sub(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: inductor
    blame: sub, in the meta function of aten.sub.Tensor (_refs/__init__.py)
    cured_by: [meta aten.sub.Tensor]
    diagnoses:
      - release: 2.16.0+cu132
        stage: meta
        parts: [aten.sub]
        harm: stride
        needs: [half, strided]
        may_need: [particular values, varied values]
      - release: 2.13.0+cpu
        stage: meta
        parts: [aten.sub]
        harm: stride
        needs: [half, strided]
        may_need: [particular values, varied values]
        entry: sub
        lines: {sub: [16, 18, 19, 20, 21, 27, 41, 42]}
    triggers:
      - {ops: [sub], traits: [half, strided]}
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
                                  auto tmp0 =
                                  [&]
                                  {
                                      __at_align__ std::array<at::Half, 16> tmpbuf;
                                      #pragma GCC unroll 8
                                      for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                                      {
                                          tmpbuf[x1_inner] = in_ptr0[static_cast<int64_t>(2L*x1 + 2L*x1_inner)];
                                      }
                                      return at::vec::Vectorized<at::Half>::loadu(tmpbuf.data(), static_cast<int64_t>(2L));
                                  }
                                  ()
                                  ;
                                  auto tmp3 = at::vec::Vectorized<at::Half>::loadu(tmp2 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp1 = at::vec::convert<float>(tmp0);
                                  auto tmp4 = at::vec::convert<float>(tmp3);
                                  auto tmp5 = tmp1 - tmp4;
                                  auto tmp6 = at::vec::convert<at::Half>(tmp5);
                                  tmp6.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                              }
                          }
                      }
      ...
upstream: null
# This join is model-labelled.
same_as: ['inductor/meta/aten.sub/stride/half,strided']
