format: 3
title: floor_divide of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/meta/aten.div/stride/strided
replay: python -m fuzz replay crashes/stride-floor_divide-a94750.yaml
program:
  inputs:
    a: {dtype: float32, shape: [1, 1], values: [0.0]}
    base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = floor_divide(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: inductor
blame: div, in the meta function of aten.div.Tensor_mode (_refs/__init__.py:1342)
cured_by: [meta aten.div.Tensor_mode]
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.div]
    harm: stride
    needs: [strided]
    may_need: [particular values, rounding_mode=floor, size 1, varied values]
    entry: div
    lines: {div: [11, 13, 15, 16]}
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.div]
    harm: stride
    needs: [strided]
    may_need: [particular values, rounding_mode=floor, size 1, varied values]
    entry: div
    lines: {div: [11, 13, 15, 16]}
triggers:
  - {ops: [floor_divide], traits: [strided]}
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
                         float* out_ptr0)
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
                              auto tmp2 = in_ptr1[static_cast<int64_t>(0L)];
                              auto tmp3 = at::vec::Vectorized<float>(tmp2);
                              auto tmp4 = tmp1 / tmp3;
                              auto tmp5 = tmp4.floor();
                              auto tmp6 =
                              [&]()
                              {
                                  __at_align__ std::array<float, 16> tmpbuf0;
                                  tmp1.store(tmpbuf0.data(), static_cast<int64_t>(2L));
                                  __at_align__ std::array<bool, 16> tmpbuf_out;
                                  for (int i = 0; i < static_cast<int64_t>(2L); i++)
                                  {
                                      tmpbuf_out[i] = std::isinf(tmpbuf0[i]);
                                  }
                                  return at::vec::VecMask<float,1>::from(tmpbuf_out.data(), static_cast<int64_t>(2L));
                              }
                              ()
                              ;
                              auto tmp7 = ~tmp6;
                              auto tmp8 =
                              [&]()
  ...
also_named:
  - inductor/layouts/restriding of outputs/stride/op floor_divide,strided
other_programs:
  - title: floor_divide of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - x = permute(base, [1, 0])
      body:
        - y = floor_divide(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: inductor
    blame: div, in the meta function of aten.div.Tensor_mode (_refs/__init__.py:1342)
    cured_by: [meta aten.div.Tensor_mode]
    diagnoses:
      - release: 2.16.0+cu132
        stage: meta
        parts: [aten.div]
        harm: stride
        needs: [strided]
        may_need: [particular values, rounding_mode=floor, varied values]
        entry: div
        lines: {div: [11, 13, 15, 16]}
      - release: 2.13.0+cpu
        stage: meta
        parts: [aten.div]
        harm: stride
        needs: [strided]
        may_need: [particular values, rounding_mode=floor, varied values]
        entry: div
        lines: {div: [11, 13, 15, 16]}
    triggers:
      - {ops: [floor_divide], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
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
                                  auto tmp2 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp3 = tmp1 / tmp2;
                                  auto tmp4 = tmp3.floor();
                                  auto tmp5 =
                                  [&]()
                                  {
                                      __at_align__ std::array<float, 16> tmpbuf0;
                                      tmp1.store(tmpbuf0.data(), static_cast<int64_t>(2L));
                                      __at_align__ std::array<bool, 16> tmpbuf_out;
                                      for (int i = 0; i < static_cast<int64_t>(2L); i++)
                                      {
                                          tmpbuf_out[i] = std::isinf(tmpbuf0[i]);
                                      }
                                      return at::vec::VecMask<float,1>::from(tmpbuf_out.data(), static_cast<int64_t>(2L));
                                  }
                                  ()
                                  ;
                                  auto tmp6 = ~tmp5;
                                  auto tmp7 =
                                  [&]()
                                  {
      ...
  - title: floor_divide of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - a = permute(base, [1, 0])
      body:
        - y = floor_divide(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [2, 1]
      compiled: [1, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: inductor
    blame: div, in the meta function of aten.div.Tensor_mode (_refs/__init__.py:1342)
    cured_by: [meta aten.div.Tensor_mode]
    diagnoses:
      - release: 2.16.0+cu132
        stage: meta
        parts: [aten.div]
        harm: stride
        needs: [strided]
        may_need: [particular values, rounding_mode=floor, varied values]
        entry: div
        lines: {div: [11, 13, 15, 16]}
    triggers:
      - {ops: [floor_divide], traits: [strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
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
                                  auto tmp2 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp3 = tmp1 / tmp2;
                                  auto tmp4 = tmp3.floor();
                                  auto tmp5 =
                                  [&]()
                                  {
                                      __at_align__ std::array<float, 16> tmpbuf0;
                                      tmp1.store(tmpbuf0.data(), static_cast<int64_t>(2L));
                                      __at_align__ std::array<bool, 16> tmpbuf_out;
                                      for (int i = 0; i < static_cast<int64_t>(2L); i++)
                                      {
                                          tmpbuf_out[i] = std::isinf(tmpbuf0[i]);
                                      }
                                      return at::vec::VecMask<float,1>::from(tmpbuf_out.data(), static_cast<int64_t>(2L));
                                  }
                                  ()
                                  ;
                                  auto tmp6 = ~tmp5;
                                  auto tmp7 =
                                  [&]()
                                  {
      ...
upstream: null
# This join is model-labelled.
same_as: ['inductor/layouts/restriding of outputs/stride/op floor_divide,strided']
