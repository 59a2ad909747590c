format: 3
title: var_mean of an empty tensor returns 0, not nan
kind: value
severity: bug
signature: inductor/lowering aten.var_mean.correction/value/empty
replay: python -m fuzz replay crashes/value-var_mean-a385b5.yaml
program:
  inputs:
    x: {dtype: float32, shape: [0], values: []}
  body:
    - y1, y2 = var_mean(x)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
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
  - value-var_mean-069d0a.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [aten.var_mean]
    harm: result
    needs: [empty]
    may_need: [particular sizes]
    entry: var_mean
    lines: {var_mean: [2, 3], var_mean_welford_: [1, 4, 5, 7, 8, 9, 11, 12, 13, 14, 15, 17, 19, 20, 21,
        22, 24, 29, 35, 37, 38, 39], var_mean_welford_/<genexpr>: [0], var_mean_welford_/get_constant_or_index_expr: [
        1, 3], var_mean_welford_/scale_fn: [1, 2, 3, 4]}
  - release: 2.13.0+cpu
    stage: cpp
    parts: [aten.var_mean]
    harm: result
    needs: [empty]
    may_need: [particular sizes]
    entry: var_mean
    lines: {var_mean: [2, 3], var_mean_welford_: [1, 4, 5, 7, 8, 9, 11, 12, 13, 14, 15, 17, 19, 20, 21,
        22, 24, 29, 35, 37, 38, 39], var_mean_welford_/<genexpr>: [0], var_mean_welford_/get_constant_or_index_expr: [
        1, 3], var_mean_welford_/scale_fn: [1, 2, 3, 4]}
triggers:
  - {ops: [var_mean], traits: [empty]}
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
  extern "C"  void  kernel(float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = static_cast<float>(0.0);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp0;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/value/var_mean/empty
upstream: null
