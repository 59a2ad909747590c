format: 3
title: ldexp of a float64 tensor returns dtype float32, not float64
kind: dtype
severity: bug
signature: inductor/lowering/aten.ldexp/result/float64
replay: python -m fuzz replay crashes/dtype-ldexp-71d7a9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float64, shape: [1], values: [0.0]}
  body:
    - y = ldexp(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: float64
  compiled: float32
first_wrong_stage: inductor
blame: ldexp_lowering, in the lowering of aten.ldexp.Tensor (_inductor/lowering.py:1366)
cured_by: [lowering aten.ldexp.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.ldexp]
    harm: result
    needs: [float64]
    may_need: [particular values, varied values]
    entry: ldexp_lowering
    lines: {ldexp_lowering: [2, 4, 5, 7, 8, 10, 18, 20, 26, 27, 28, 29], ldexp_lowering/compute_fallback: [
        1, 2, 3, 4]}
triggers:
  - {ops: [ldexp], traits: [float64]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const double* in_ptr1,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                  auto tmp2 = c10::convert<float>(tmp1);
                  auto tmp3 = static_cast<float>(2.0);
                  auto tmp4 = std::pow(tmp3, tmp2);
                  auto tmp5 = float(tmp0 * tmp4);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp5;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
