format: 3
title: acosh on NaN, inf or huge values returns inf, not 89.42
kind: value
severity: bug
signature: inductor/cpp/feature vectorisation/lowering aten.acosh.default/value/extreme
replay: python -m fuzz replay crashes/value-acosh-78f4e4.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], values: [-1.0, 3.4028234663852886e+38]}
  body:
    - y = acosh(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [1]
  eager: 89.41598510742188
  compiled: .inf
  float64: 89.4159862326283
  wrong: 1 of 2
  dynamo_same: true
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: CppVecOverrides.acosh, in the code for aten.acosh.default (_inductor/codegen/cpp.py:1563)
cured_by: [feature vectorisation, lowering aten.acosh.default]
related:
  - value-acosh-48c6d7.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    parts: [vectorisation, aten.acosh]
    harm: result
    needs: [extreme, particular values, varied values]
    entry: make_pointwise
    lines: {CppVecOverrides.acosh: [2]}
triggers:
  - {ops: [acosh], traits: [extreme]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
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
                      auto tmp1 = tmp0.acosh();
                      tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/value/acosh/extreme
other_programs:
  - title: acosh on NaN, inf or huge values returns inf, not 89.42
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [-1.0, 3.4028234663852886e+38, 0.5, -1.0]}
      body:
        - y = acosh(x)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0, 1]
      eager: 89.41598510742188
      compiled: .inf
      float64: 89.4159862326283
      wrong: 1 of 4
      dynamo_same: true
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: CppVecOverrides.acosh, in the code for aten.acosh.default (_inductor/codegen/cpp.py:1563)
    cured_by: [feature vectorisation, lowering aten.acosh.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: cpp
        parts: [vectorisation, aten.acosh]
        harm: result
        needs: [extreme, particular values, varied values]
        entry: make_pointwise
        lines: {CppVecOverrides.acosh: [2]}
    triggers:
      - {ops: [acosh], traits: [extreme]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                          auto tmp1 = tmp0.acosh();
                          tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
