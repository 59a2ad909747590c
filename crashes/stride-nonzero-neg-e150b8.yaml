format: 3
title: nonzero then neg returns the wrong strides
kind: stride
severity: bug
signature: inductor/lowering aten.neg.default/stride
replay: python -m fuzz replay crashes/stride-nonzero-neg-e150b8.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  body:
    - y1 = nonzero(x)
    - y2 = neg(y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [1, 3]
  compiled: [2, 1]
first_wrong_stage: inductor
blame: the layouts stage, in the code for aten.neg.default
cured_by: [lowering aten.neg.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    parts: [aten.neg]
    harm: stride
    may_need: [integer, particular values, strided, varied values]
  - release: 2.13.0+cpu
    stage: layouts
    parts: [aten.neg]
    harm: stride
    may_need: [integer, particular values, strided, varied values]
triggers:
  - {ops: [nonzero], traits: [integer, strided]}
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
  extern "C"  void  kernel(const int64_t* in_ptr0,
                         int64_t* out_ptr0,
                         const int64_t ks0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(ks0); x0+=static_cast<int64_t>(1L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(x0 + ks0*x1)];
                          auto tmp1 = decltype(tmp0)(-tmp0);
                          out_ptr0[static_cast<int64_t>(x1 + 2L*x0)] = tmp1;
                      }
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
