format: 3
title: var_mean with correction=0 of a 0-d tensor on NaN, inf or huge values returns 0, not nan
kind: value
severity: bug
signature: inductor/cpp/aten.var_mean/result/correction=,correction=0,extreme
replay: python -m fuzz replay crashes/value-var_mean-069d0a.yaml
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
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: the cpp stage, in the code for aten.var_mean.correction
cured_by: [lowering aten.var_mean.correction]
related:
  - value-var_mean-a385b5.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [aten.var_mean]
    harm: result
    needs: [correction=, correction=0, extreme, particular values, varied values]
    may_need: [particular arguments, particular sizes]
    entry: var_mean
    lines: {var_mean: [2, 3], var_mean_welford_: [1, 4, 5, 7, 8, 9, 11, 12, 13, 14, 15, 17, 19, 20, 21,
        22, 24, 29, 35, 37, 38, 39], var_mean_welford_/<genexpr>: [0], var_mean_welford_/get_constant_or_index_expr: [
        1, 3], var_mean_welford_/scale_fn: [1, 2, 3, 4]}
  - release: 2.13.0+cpu
    stage: cpp
    parts: [aten.var_mean]
    harm: result
    needs: [correction=, correction=0, extreme, particular values, varied values]
    may_need: [particular arguments, particular sizes]
    entry: var_mean
    lines: {var_mean: [2, 3], var_mean_welford_: [1, 4, 5, 7, 8, 9, 11, 12, 13, 14, 15, 17, 19, 20, 21,
        22, 24, 29, 35, 37, 38, 39], var_mean_welford_/<genexpr>: [0], var_mean_welford_/get_constant_or_index_expr: [
        1, 3], var_mean_welford_/scale_fn: [1, 2, 3, 4]}
triggers:
  - {ops: [var_mean], traits: [extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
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
other_programs:
  - title: var_mean with correction=0 of a 0-d tensor on NaN, inf or huge values returns 0, not nan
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
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: the cpp stage, in the code for aten.var_mean.correction
    cured_by: [lowering aten.var_mean.correction]
    diagnoses:
      - release: 2.13.0+cpu
        stage: cpp
        parts: [aten.var_mean]
        harm: result
        needs: [correction=, correction=0, extreme, particular values, varied values]
        may_need: [particular arguments, particular sizes]
        entry: var_mean
        lines: {var_mean: [2, 3], var_mean_welford_: [1, 4, 5, 7, 8, 9, 11, 12, 13, 14, 15, 17, 19, 20,
            21, 22, 24, 29, 35, 37, 38, 39], var_mean_welford_/<genexpr>: [0], var_mean_welford_/get_constant_or_index_expr: [
            1, 3], var_mean_welford_/scale_fn: [1, 2, 3, 4]}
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
