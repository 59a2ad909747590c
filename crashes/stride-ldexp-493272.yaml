format: 3
title: ldexp of an expanded tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/meta/aten.ldexp/stride/strided
replay: python -m fuzz replay crashes/stride-ldexp-493272.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 1], values: [-1.0, -2.0]}
    base2: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = expand(base, [2, 2])
    - a = permute(base2, [1, 0])
  body:
    - y = ldexp(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: inductor
blame: ldexp, in the meta function of aten.ldexp.Tensor (_decomp/decompositions.py:394)
cured_by: [meta aten.ldexp.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.ldexp]
    harm: stride
    needs: [strided]
    may_need: [particular values, varied values]
    entry: ldexp
    lines: {ldexp: [3, 4, 5, 6, 8, 9]}
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.ldexp]
    harm: stride
    needs: [strided]
    may_need: [particular values, varied values]
    entry: ldexp
    lines: {ldexp: [3, 4, 5, 6, 8, 9]}
triggers:
  - {ops: [ldexp], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(x1)];
                          auto tmp1 = in_ptr1[static_cast<int64_t>(x1 + 2L*x0)];
                          auto tmp2 = c10::convert<float>(tmp1);
                          auto tmp3 = static_cast<float>(2.0);
                          auto tmp4 = std::pow(tmp3, tmp2);
                          auto tmp5 = float(tmp0 * tmp4);
                          out_ptr0[static_cast<int64_t>(x1 + 2L*x0)] = tmp5;
                      }
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
