format: 3
title: expm1 returns 0.006233215, not 0.006233184
kind: value
severity: bug
signature: inductor/cpp/feature vectorisation/lowering aten.expm1.default/value
replay: python -m fuzz replay crashes/value-expm1-0058b0.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.8916754722595215, -1.5339235067367554, 0.26725268363952637,
        0.006213837768882513]}
  body:
    - y = expm1(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [1, 1]
  eager: 0.006233183667063713
  compiled: 0.00623321533203125
  float64: 0.006233183708877646
  wrong: 1 of 4
  dynamo_same: true
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: CppVecOverrides.expm1, in the code for aten.expm1.default (_inductor/codegen/cpp.py:1275)
cured_by: [feature vectorisation, lowering aten.expm1.default]
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    parts: [vectorisation, aten.expm1]
    harm: result
    needs: [varied values]
    entry: make_pointwise
    lines: {CppVecOverrides.expm1: [3, 4]}
triggers:
  - {ops: [expm1], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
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
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                      auto tmp1 = tmp0.exp() - decltype(tmp0)(1);
                      tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/value/expm1
other_programs:
  - title: expm1 returns 0.0001000166, not 0.000100005
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [1.5, 9.999999747378752e-05]}
      body:
        - y = expm1(x)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [1]
      eager: 0.00010000499605666846
      compiled: 0.00010001659393310547
      float64: 0.00010000499764020572
      wrong: 1 of 2
      dynamo_same: true
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: CppVecOverrides.expm1, in the code for aten.expm1.default (_inductor/codegen/cpp.py:1275)
    cured_by: [feature vectorisation, lowering aten.expm1.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: cpp
        parts: [vectorisation, aten.expm1]
        harm: result
        needs: [particular values, varied values]
        entry: make_pointwise
        lines: {CppVecOverrides.expm1: [3, 4]}
    triggers:
      - {ops: [expm1], traits: []}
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
                          auto tmp1 = tmp0.exp() - decltype(tmp0)(1);
                          tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
