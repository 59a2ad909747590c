format: 2
title: var of a 0-d tensor on NaN, inf or huge values returns 0, not nan
kind: value
severity: bug
signature: inductor/lowering aten.var.correction/value/extreme
replay: python -m fuzz replay crashes/value-var-3dd322.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [.nan]}
  body:
    - y = var(x, correction=0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: []
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: var_, the lowering of aten.var.correction (_inductor/lowering.py)
cured_by: [lowering aten.var.correction]
triggers:
  - {ops: [var], traits: [extreme]}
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
  extern "C"  void  kernel(float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = static_cast<float>(0.0);
                  auto tmp1 = static_cast<float>(1.0);
                  auto tmp2 = tmp0 / tmp1;
                  out_ptr0[static_cast<int64_t>(0L)] = tmp2;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/value/var/extreme
  - inductor/cpp/value/var_mean/extreme
  - inductor/lowering aten.var_mean.correction/value/extreme
other_programs:
  - title: var_mean of a 0-d tensor on NaN, inf or huge values returns 0, not nan
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [], values: [.nan]}
      body:
        - y1, y2 = var_mean(x, correction=0)
      outputs: [y1]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y1
      element: []
      eager: .nan
      compiled: 0.0
      float64: .nan
      wrong: 1 of 1
      dynamo_same: false
    first_wrong_stage: inductor
    blame: var_mean, the lowering of aten.var_mean.correction (_inductor/lowering.py)
    cured_by: [lowering aten.var_mean.correction]
    triggers:
      - {ops: [var_mean], traits: [extreme]}
    generated: |-
      extern "C"  void  kernel(float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = static_cast<float>(0.0);
                      auto tmp1 = static_cast<float>(1.0);
                      auto tmp2 = tmp0 / tmp1;
                      out_ptr0[static_cast<int64_t>(0L)] = tmp2;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
