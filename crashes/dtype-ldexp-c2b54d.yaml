format: 3
title: ldexp of a 0-d float16 tensor returns dtype float32, not float16
kind: dtype
severity: bug
signature: inductor/lowering aten.ldexp.Tensor/dtype
replay: python -m fuzz replay crashes/dtype-ldexp-c2b54d.yaml
program:
  inputs:
    a: {dtype: float16, shape: [], values: [-1.0]}
    x: {dtype: int64, shape: [], values: [0]}
  body:
    - y = ldexp(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: float16
  compiled: float32
first_wrong_stage: inductor
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    harm: result
    needs: [half, integer, op ldexp]
    may_need: [particular sizes, particular values, varied values]
  - release: 2.13.0+cpu
    stage: layouts
    harm: result
    needs: [half, integer, op ldexp]
    may_need: [particular sizes, particular values, varied values]
triggers:
  - {ops: [ldexp], traits: [half, integer]}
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
generated: |-
  extern "C"  void  kernel(const int64_t* in_ptr0,
                         const at::Half* in_ptr1,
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
also_named:
  - inductor/lowering/dtype/ldexp
upstream: null
