format: 2
title: addr on NaN, inf or huge values returns 1, not nan
kind: value
severity: bug
signature: inductor/pass constant_fold_uniform_value/value/matmul/extreme
replay: python -m fuzz replay crashes/value-addr-5dda07.yaml
program:
  inputs:
    b: {dtype: float32, shape: [1], values: [.nan]}
    a: {dtype: float32, shape: [1], values: [1.0]}
    x: {dtype: float32, shape: [1], values: [1.0]}
  body:
    - y = addr(x, a, b, alpha=0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 0]
  eager: .nan
  compiled: 1.0
  float64: .nan
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: constant_fold_uniform_value (_inductor/fx_passes/joint_graph.py)
cured_by: [pass constant_fold_uniform_value]
triggers:
  - {ops: [addr], traits: [extreme]}
seen:
  - device: cpu
    model: avx2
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
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = static_cast<float>(1.0);
                  auto tmp2 = float(tmp0 * tmp1);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp2;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
