format: 3
title: conv2d then split with freezing under no_grad returns the wrong strides
kind: stride
severity: bug
signature: inductor/lowering/feature layout optimisation/stride/any op
replay: python -m fuzz replay crashes/stride-conv2d-split-90b764.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2, 15], values: {recipe: small-integers, seed: 0}}
    a: {dtype: float32, shape: [2, 2, 2, 3], values: [1.0, 8.0, -3.0, 7.0, -4.0, -12.0, 4.0, -9.0, 11.0,
        -1.0, 2.0, -7.0, -8.0, 9.0, -6.0, 3.0, 0.0, -10.0, -5.0, -2.0, -11.0, 6.0, 10.0, 5.0]}
  around:
    - no_grad()
  body:
    - y1 = conv2d(x, a)
    - y2, y3 = split(y1, [10, 3], dim=3)
  outputs: [y2]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  where: y2
  eager: [26, 13, 13, 1]
  compiled: [26, 1, 26, 2]
  breaks: a later view(-1, 1, 10) raises
first_wrong_stage: inductor
blame: layout optimisation (_inductor/graph.py)
cured_by: [feature layout optimisation]
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    parts: [layout optimisation]
    harm: stride
    needs: [freezing, op conv2d, under-no_grad]
    may_need: [dilation=, groups=, groups=1, op convolution, op split_with_sizes, output_padding=, padding=,
      particular arguments, particular values, size 1, split_sizes=, stride=, transposed=False, varied
        values]
  - release: 2.13.0+cpu
    stage: layouts
    parts: [layout optimisation]
    harm: stride
    needs: [freezing, op conv2d, under-no_grad]
    may_need: [dilation=, groups=, groups=1, op convolution, op split_with_sizes, output_padding=, padding=,
      particular arguments, particular values, size 1, split_sizes=, stride=, transposed=False, varied
        values]
triggers:
  - {ops: [conv2d, split], traits: [freezing, under-no_grad]}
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
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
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
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
              {
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(6L); x2+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(6L)))
                          {
                              alignas(std::max(std::size_t(16), alignof(float))) float tmp1[16*16];
                              for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                              {
                                  auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 6L*x1 + 6L*x1_inner + 12L*x0), static_cast<int64_t>(6L));
                                  tmp0.store(tmp1 + static_cast<int64_t>(6L*x1_inner), static_cast<int64_t>(6L));
                              }
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(6L),false>(tmp1, static_cast<int64_t>(6L), out_ptr0 + static_cast<int64_t>(x1 + 2L*x2 + 12L*x0), static_cast<int64_t>(2L));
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
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
              {
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(30L); x2+=static_cast<int64_t>(16L))
                  {
                      {
  ...
upstream: null
