format: 3
title: pow with -0.5 and out on NaN, inf or huge values returns 0, not nan
kind: value
severity: bug
signature: inductor/lowering/aten.pow/result/exponent=negative,extreme
replay: python -m fuzz replay crashes/value-pow-16a150.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-.inf]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - pow(x, -0.5, out=a)
  outputs: [a]
compile: {backend: inductor, device: cpu}
divergence:
  where: a
  element: [0]
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 1 of 1
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: pow, in the lowering of aten.pow.Tensor_Scalar (_inductor/lowering.py:8198)
cured_by: [lowering aten.pow.Tensor_Scalar]
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.pow]
    harm: result
    needs: [exponent=negative, extreme, particular values, varied values]
    may_need: [exponent=, particular arguments]
    entry: pow
    lines: {pow: [2, 4, 6, 10, 11, 14, 17, 30, 37, 46], pow/<genexpr>: [0], pow_native: [2]}
triggers:
  - {ops: [pow], traits: [extreme]}
seen:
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
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = static_cast<float>(-0.5);
                  auto tmp2 = std::pow(tmp0, tmp1);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp2;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
