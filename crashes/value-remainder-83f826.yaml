format: 3
title: remainder on NaN, inf or huge values returns nan, not 0
kind: value
severity: bug
signature: inductor/cpp/feature vectorisation/lowering aten.remainder.Tensor/value
replay: python -m fuzz replay crashes/value-remainder-83f826.yaml
program:
  inputs:
    x: {dtype: float32, shape: [5], values: [0.0, -1.0, 1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [1], values: [.inf]}
  body:
    - y = remainder(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0]
  eager: 0.0
  compiled: .nan
  float64: 0.0
  wrong: 2 of 5
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: CppVecOverrides.remainder, in the code for aten.remainder.Tensor (_inductor/codegen/cpp.py:1565)
cured_by: [feature vectorisation, lowering aten.remainder.Tensor]
related:
  - gradient-log_softmax-smooth_l1_loss-854b58.yaml
  - value-mul-sum-833dac.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [vectorisation, aten.remainder]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [size 1]
    entry: remainder
    lines: {CppVecOverrides.remainder: [2, 6, 13]}
  - release: 2.13.0+cpu
    stage: cpp
    parts: [vectorisation, aten.remainder]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [size 1]
    entry: make_pointwise
    lines: {CppVecOverrides.remainder: [2, 5, 11]}
triggers:
  - {ops: [remainder], traits: [extreme]}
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
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(5L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(5L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(5L));
                      auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                      auto tmp2 = at::vec::Vectorized<float>(tmp1);
                      auto tmp3 = tmp0 - (div_floor_floating_vec(tmp0, tmp2)) * tmp2;
                      tmp3.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(5L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/tiling/result/extreme,op remainder
  - inductor/cpp/value/remainder/extreme
other_programs:
  - title: remainder returns 0, not -0.6142
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [10000000000.0, 3.0]}
        a: {dtype: float32, shape: [2], values: [-2.517641544342041, 2.3694589138031006]}
      body:
        - y = remainder(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: -0.6141705513000488
      compiled: 0.0
      float64: -0.6141705513000488
      wrong: 1 of 2
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: CppVecOverrides.remainder, in the code for aten.remainder.Tensor (_inductor/codegen/cpp.py:1465)
    cured_by: [feature vectorisation, lowering aten.remainder.Tensor]
    diagnoses:
      - release: 2.13.0+cpu
        stage: cpp
        parts: [vectorisation, aten.remainder]
        harm: result
        needs: [particular values, varied values]
        entry: make_pointwise
        lines: {CppVecOverrides.remainder: [2, 5, 11]}
    triggers:
      - {ops: [remainder], traits: []}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp2 = tmp0 - (div_floor_floating_vec(tmp0, tmp1)) * tmp1;
                          tmp2.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: remainder of an expanded bfloat16 tensor on NaN, inf or huge values returns nan, not -0
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: bfloat16, shape: [1, 2, 1], values: [-0.0, -0.5]}
        base2: {dtype: bfloat16, shape: [2, 1, 2], values: [.inf, 0.5, 2.0, 0.5]}
      setup:
        - x = expand(base, [2, 2, 1])
        - a = permute(base2, [2, 0, 1])
      body:
        - y = remainder(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0, 0, 0]
      eager: -0.0
      compiled: .nan
      float64: -0.0
      wrong: 1 of 4
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: CppVecOverrides.floordiv (_inductor/codegen/cpp.py:1697)
    cured_by: [feature tiling]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [tiling]
        harm: result
        needs: [extreme, op remainder, particular values, varied values]
        entry: tiling
        lines: {CppVecOverrides.floordiv: [2, 3, 7], CppVecOverrides.remainder: [2, 6, 13]}
    triggers:
      - {ops: [remainder], traits: [extreme, half, strided]}
    generated: |-
      extern "C"  void  kernel(const at::BFloat16* in_ptr0,
                             const at::BFloat16* in_ptr1,
                             at::BFloat16* out_ptr0)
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
                              alignas(std::max(std::size_t(16), alignof(at::BFloat16))) at::BFloat16 tmp2[16*16];
                              transpose_mxn<at::BFloat16,static_cast<int64_t>(2L),static_cast<int64_t>(2L),false>(in_ptr1 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L), tmp2, static_cast<int64_t>(2L));
                              for (long x0_inner = 0; x0_inner < static_cast<int64_t>(2L); x0_inner++)
                              {
                                  auto tmp0 = at::vec::Vectorized<at::BFloat16>::loadu(in_ptr0 + static_cast<int64_t>(x1), static_cast<int64_t>(2L));
                                  auto tmp3 = at::vec::Vectorized<at::BFloat16>::loadu(tmp2 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                  auto tmp1 = at::vec::convert<float>(tmp0);
                                  auto tmp4 = at::vec::convert<float>(tmp3);
                                  auto tmp5 = tmp1 - (div_floor_floating_vec(tmp1, tmp4)) * tmp4;
                                  auto tmp6 = at::vec::convert<at::BFloat16>(tmp5);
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
upstream: https://github.com/pytorch/pytorch/issues/198057
# This join is model-labelled.
same_as: ['inductor/cpp/tiling/result/extreme,op remainder']
