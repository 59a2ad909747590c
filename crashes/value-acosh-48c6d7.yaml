format: 3
title: acosh of a float64 tensor on NaN, inf or huge values returns inf, not 710.5
kind: value
severity: bug
signature: inductor/cpp/feature vectorisation/lowering aten.acosh.default/value/extreme,float64
replay: python -m fuzz replay crashes/value-acosh-48c6d7.yaml
program:
  inputs:
    x: {dtype: float64, shape: [2, 2], values: [-1.0, 2.5, 1.7976931348623157e+308, 2.5]}
  body:
    - y = acosh(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [1, 0]
  eager: 710.4758600739439
  compiled: .inf
  float64: 710.4758600739439
  wrong: 1 of 4
  dynamo_same: true
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: CppVecOverrides.acosh, in the code for aten.acosh.default (_inductor/codegen/cpp.py:1663)
cured_by: [feature vectorisation, lowering aten.acosh.default]
related:
  - value-acosh-78f4e4.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [vectorisation, aten.acosh]
    harm: result
    needs: [extreme, float64, particular values, varied values]
    entry: make_pointwise
    lines: {CppVecOverrides.acosh: [2]}
  - release: 2.13.0+cpu
    stage: cpp
    parts: [vectorisation, aten.acosh]
    harm: result
    needs: [extreme, float64, particular values, varied values]
    entry: make_pointwise
    lines: {CppVecOverrides.acosh: [2]}
triggers:
  - {ops: [acosh], traits: [extreme, float64]}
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
  extern "C"  void  kernel(const double* in_ptr0,
                         double* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                  {
                      auto tmp0 = at::vec::VectorizedN<double,2>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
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
