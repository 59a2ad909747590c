format: 3
title: atanh returns 0.0001000066, not 0.0001
kind: value
severity: bug
signature: inductor/cpp/feature vectorisation/lowering aten.atanh.default/value
replay: python -m fuzz replay crashes/value-atanh-edeedd.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [9.999999747378752e-05, 1.0, 0.5, 1.0]}
  body:
    - y = atanh(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 0]
  eager: 9.999999747378752e-05
  compiled: 0.00010000658949138597
  float64: 9.999999780712083e-05
  wrong: 1 of 4
  dynamo_same: true
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: CppVecOverrides.atanh, in the code for aten.atanh.default (_inductor/codegen/cpp.py:1636)
cured_by: [feature vectorisation, lowering aten.atanh.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [vectorisation, aten.atanh]
    harm: result
    needs: [varied values]
    entry: make_pointwise
    lines: {CppVecOverrides.atanh: [3, 4, 5]}
  - release: 2.13.0+cpu
    stage: cpp
    parts: [vectorisation, aten.atanh]
    harm: result
    needs: [varied values]
    entry: make_pointwise
    lines: {CppVecOverrides.atanh: [3, 4, 5]}
triggers:
  - {ops: [atanh], traits: []}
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
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                      auto tmp1 = decltype(tmp0)(0.5) * ((decltype(tmp0)(1) + tmp0)/(decltype(tmp0)(1) - tmp0)).log();
                      tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/value/atanh
upstream: null
