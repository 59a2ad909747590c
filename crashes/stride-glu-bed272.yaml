format: 3
title: glu of a strided float16 tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/meta aten.glu.default/stride
replay: python -m fuzz replay crashes/stride-glu-bed272.yaml
program:
  inputs:
    base: {dtype: float16, shape: [11], values: [-2.0, 3.0, -4.0, -5.0, 2.0, 4.0, 0.0, -1.0, 5.0, -3.0,
        1.0]}
  setup:
    - x = unfold(base, 0, 6, 1)
  body:
    - y = glu(x, dim=0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 3]
  compiled: [6, 1]
first_wrong_stage: inductor
blame: glu, in the meta function of aten.glu.default (_refs/nn/functional/__init__.py:1260)
cured_by: [meta aten.glu.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.glu]
    harm: stride
    needs: [half, particular arguments, particular sizes, strided]
    may_need: [particular values, varied values]
    entry: glu
    lines: {compute_elementwise_output_logical_to_physical_perm: [48], glu: [7, 8, 9, 10, 12, 14]}
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.glu]
    harm: stride
    needs: [half, particular arguments, particular sizes, strided]
    may_need: [particular values, varied values]
    entry: glu
    lines: {glu: [7, 8, 9, 10, 12, 14]}
triggers:
  - {ops: [glu], traits: [half, strided]}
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
  extern "C"  void  kernel(const at::Half* in_ptr0,
                         at::Half* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(6L); x1+=static_cast<int64_t>(1L))
              {
                  {
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(x0 + x1)];
                          auto tmp2 = in_ptr0[static_cast<int64_t>(3L + x0 + x1)];
                          auto tmp1 = c10::convert<float>(tmp0);
                          auto tmp3 = c10::convert<float>(tmp2);
                          auto tmp4 = decltype(tmp3)(1) / (decltype(tmp3)(1) + std::exp(-tmp3));
                          auto tmp5 = float(tmp1 * tmp4);
                          auto tmp6 = c10::convert<at::Half>(tmp5);
                          out_ptr0[static_cast<int64_t>(x1 + 6L*x0)] = tmp6;
                      }
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
