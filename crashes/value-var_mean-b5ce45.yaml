format: 3
title: var_mean with correction=-1 of an empty tensor returns 0, not nan
kind: value
severity: bug
signature: inductor/lowering/aten.var_mean/result/correction=negative,empty
replay: python -m fuzz replay crashes/value-var_mean-b5ce45.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 0], values: []}
  body:
    - y1, y2 = var_mean(x, dim=[1], correction=-1)
  outputs: [y1]
compile: {backend: inductor, device: cpu}
divergence:
  where: y1
  element: [0]
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 2 of 2
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: var_mean_sum_, in the lowering of aten.var_mean.correction (_inductor/lowering.py:7986)
cured_by: [lowering aten.var_mean.correction]
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.var_mean]
    harm: result
    needs: [correction=negative, empty]
    may_need: [correction=, particular arguments]
    entry: var_mean
    lines: {broadcast_symbolic_shapes: [11, 12, 13, 14, 15, 18, 19, 22, 23], mean: [2, 4, 5, 7, 8, 10,
        11, 12, 13, 14], mean/<genexpr>: [0], use_two_step_variance: [36, 39, 40], var_mean_sum_: [1,
        4, 5, 6, 7, 8, 10, 11, 13, 14, 15, 16, 17, 18, 19, 22, 23], var_mean_sum_/<genexpr>: [0]}
triggers:
  - {ops: [var_mean], traits: [empty]}
seen:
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
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              {
                  {
                      auto tmp0 = static_cast<float>(0.0);
                      auto tmp1 = static_cast<float>(1.0);
                      auto tmp2 = tmp0 / tmp1;
                      out_ptr0[static_cast<int64_t>(x0)] = tmp2;
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
