format: 3
title: maximum then getitem of a transposed tensor returns the wrong strides
kind: stride
severity: minor
reason: gaps in a view of an intermediate
signature: inductor/stride/gaps in a view of an intermediate
replay: python -m fuzz replay crashes/minor/stride-maximum-getitem-dc8c75.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2, 1, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
        -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
    a: {dtype: float32, shape: [2, 2, 2, 1, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
        -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
  setup:
    - x = permute(base, [2, 4, 1, 3, 0])
  body:
    - y1 = maximum(x, a)
    - y2 = y1[-4:-1:3, :, :, :, 1]
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [6, 1, 4, 2]
  compiled: [4, 1, 2, 2]
first_wrong_stage: inductor
cured_by: [feature loose output strides]
diagnoses:
  - stage: inductor
    harm: stride
    words: gaps in a view of an intermediate
triggers:
  - {ops: [getitem, maximum], traits: [strided]}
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
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         float* out_ptr0,
                         float* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
              {
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(16L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(2L)))
                          {
                              alignas(std::max(std::size_t(16), alignof(float))) float tmp0[16*16];
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(4L),false>(in_ptr0 + static_cast<int64_t>(x0 + 4L*x1 + 8L*x2), static_cast<int64_t>(8L), tmp0, static_cast<int64_t>(2L));
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(4L); x0_inner++)
                              {
                                  auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp2 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x2 + 2L*x1 + 4L*x0 + 4L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp3 = at::vec::maximum(tmp1, tmp2);
                                  tmp3.store(out_ptr0 + static_cast<int64_t>(x2 + 2L*x1 + 4L*x0 + 4L*x0_inner), static_cast<int64_t>(2L));
                              }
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
  ...
upstream: null
