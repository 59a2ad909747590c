format: 3
title: atanh of a bfloat16 tensor returns 0, not 1.175e-38
kind: value
severity: minor
reason: subnormal
signature: inductor/value/subnormal
replay: python -m fuzz replay crashes/minor/value-atanh-c43446.yaml
program:
  inputs:
    x: {dtype: bfloat16, shape: [3, 3, 3], values: [-1.0, 0.0, 1.1754943508222875e-38, 0.00010013580322265625,
        -0.5, -0.5, -1.0, 2.5, 2.5, 2.5, -1.0, -0.5, 1.0, -0.5, -0.5, 1.0, 1.0, 1.1754943508222875e-38,
        1.0, 0.5, 0.5, 1.0, 0.00010013580322265625, -0.5, 0.5, -1.0, 1.0]}
  body:
    - y = atanh(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 0, 2]
  eager: 1.1754943508222875e-38
  compiled: 0.0
  float64: 1.1754943508222875e-38
  wrong: 2 of 27
  dynamo_same: true
first_wrong_stage: inductor
cured_by: [feature vectorisation, lowering aten.atanh.default]
diagnoses:
  - stage: inductor
    harm: result
    words: subnormal
triggers:
  - {ops: [atanh], traits: [half]}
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
  extern "C"  void  kernel(const at::BFloat16* in_ptr0,
                         at::BFloat16* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(27L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L)))
                  {
                      auto tmp0 = at::vec::Vectorized<at::BFloat16>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                      auto tmp1 = at::vec::convert<float>(tmp0);
                      auto tmp2 = decltype(tmp1)(0.5) * ((decltype(tmp1)(1) + tmp1)/(decltype(tmp1)(1) - tmp1)).log();
                      auto tmp3 = at::vec::convert<at::BFloat16>(tmp2);
                      tmp3.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                  }
                  if(C10_UNLIKELY(x0 >= static_cast<int64_t>(16L) && x0 < static_cast<int64_t>(27L)))
                  {
                      auto tmp0 = at::vec::Vectorized<at::BFloat16>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(11L));
                      auto tmp1 = at::vec::convert<float>(tmp0);
                      auto tmp2 = decltype(tmp1)(0.5) * ((decltype(tmp1)(1) + tmp1)/(decltype(tmp1)(1) - tmp1)).log();
                      auto tmp3 = at::vec::convert<at::BFloat16>(tmp2);
                      tmp3.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(11L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
