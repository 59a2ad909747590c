format: 2
title: flip then mul then sum of a transposed tensor returns 0, not -4.594e+06
kind: value
severity: bug
signature: inductor/cpp/feature tiling/lowering aten.sum.dim_IntList/value/flip+mul+sum/fused,strided
replay: python -m fuzz replay crashes/value-mul-sum-833dac.yaml
program:
  inputs:
    base: {dtype: float32, shape: [18, 6, 18], values: {recipe: small-integers, seed: 0}}
  setup:
    - x = permute(base, [1, 0, 2])
  body:
    - y1 = flip(x, [2])
    - y2 = mul(x, y1)
    - y3 = sum(y2, 2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  element: [4, 3]
  eager: -4594178.0
  compiled: 0.0
  float64: -4594178.0
  wrong: 70 of 108
  dynamo_same: false
first_wrong_stage: inductor
blame: tiling of aten.sum.dim_IntList (_inductor/codegen/cpp.py)
cured_by: [feature tiling, lowering aten.sum.dim_IntList]
triggers:
  - {ops: [flip, mul, sum], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 5 of 5
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(18L); x0+=static_cast<int64_t>(16L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(6L); x1+=static_cast<int64_t>(1L))
              {
                  {
                      float tmp_acc0 = 0;
                      at::vec::Vectorized<float> tmp_acc0_vec = at::vec::Vectorized<float>(0);
                      for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(18L); x2+=static_cast<int64_t>(16L))
                      {
                          {
                              if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L) && x2 >= static_cast<int64_t>(0) && x2 < static_cast<int64_t>(16L)))
                              {
                                  alignas(std::max(std::size_t(16), alignof(float))) float tmp0[16*16];
                                  transpose_mxn<float,static_cast<int64_t>(16),static_cast<int64_t>(16),false>(in_ptr0 + static_cast<int64_t>(x2 + 18L*x1 + 108L*x0), static_cast<int64_t>(108L), tmp0, static_cast<int64_t>(16));
                                  for (long x2_inner = 0; x2_inner < static_cast<int64_t>(16); x2_inner++)
                                  {
                                      auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(16L*x2_inner), static_cast<int64_t>(16));
                                      auto tmp2 =
                                      [&]
                                      {
                                          __at_align__ std::array<float, 16> tmpbuf;
                                          #pragma GCC unroll 16
                                          for (long x0_inner = 0; x0_inner < static_cast<int64_t>(16); x0_inner++)
                                          {
                                              tmpbuf[x0_inner] = in_ptr0[static_cast<int64_t>(17L + ((-1L)*x2) + ((-1L)*x2_inner) + 18L*x1 + 108L*x0 + 108L*x0_inner)];
                                          }
                                          return at::vec::Vectorized<float>::loadu(tmpbuf.data(), static_cast<int64_t>(16));
                                      }
                                      ()
                                      ;
                                      auto tmp3 = tmp1 * tmp2;
                                      tmp_acc0_vec = tmp_acc0_vec + tmp3;
                                  }
  ...
also_named:
  - inductor/cpp/crash/flip+index_fill+mul+sum/fused,strided
  - inductor/cpp/feature tiling/lowering aten.sum.dim_IntList/crash/flip+mul+sum/fused,strided
other_programs:
  - title: 'flip then mul then sum of a transposed tensor crashes: SIGABRT'
    kind: crash
    severity: bug
    program:
      inputs:
        a: {dtype: int64, shape: [1], values: [1]}
        base: {dtype: float32, shape: [2, 10, 10], values: {recipe: small-integers, seed: 1}}
      setup:
        - x = permute(base, [0, 2, 1])
      body:
        - y1 = index_fill(x, 1, a, 2.0)
        - y2 = flip(y1, [2])
        - y3 = mul(y1, y2)
        - y4 = sum(y3, 2)
      outputs: [y4]
    compile: {backend: inductor, device: cpu}
    divergence:
      cause: SIGABRT
      output: 'free(): invalid pointer'
    first_wrong_stage: inductor
    triggers:
      - {ops: [flip, index_fill, mul, sum], traits: [fused, strided]}
upstream: null
