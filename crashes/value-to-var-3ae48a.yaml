format: 2
title: var then to then var of a float64 tensor returns 9.3333330154418945, not 9.3333333333333339
kind: value
severity: bug
signature: inductor/pattern merge_std_var/value
replay: python -m fuzz replay crashes/value-to-var-3ae48a.yaml
program:
  inputs:
    x: {dtype: float64, shape: [3, 3, 1], values: [-2.0, 2.0, 0.0, -3.0, 3.0, -1.0, -4.0, 1.0, -5.0]}
  body:
    - y1 = var(x, [1, 2], keepdim=True)
    - y2 = to(x, float32)
    - y3 = var(y2, [1, 2], keepdim=True)
  outputs: [y1, y3]
compile: {backend: inductor, device: cpu, options: {var_std_reduction_dedup: true}}
divergence:
  where: y1
  element: [1, 0, 0]
  eager: 9.333333333333334
  compiled: 9.333333015441895
  float64: 9.333333333333334
  wrong: 2 of 3
  dynamo_same: true
first_wrong_stage: inductor
blame: register_var_std_reduction_dedup_pattern (_inductor/fx_passes/post_grad.py)
cured_by: [pattern merge_std_var]
triggers:
  - {ops: [to, var], traits: [float64, fused, var_std_reduction_dedup]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const double* in_ptr0,
                         float* out_ptr0,
                         double* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(3L*x0)];
                      auto tmp2 = in_ptr0[static_cast<int64_t>(1L + 3L*x0)];
                      auto tmp5 = in_ptr0[static_cast<int64_t>(2L + 3L*x0)];
                      auto tmp1 = c10::convert<float>(tmp0);
                      auto tmp3 = c10::convert<float>(tmp2);
                      auto tmp4 = float(tmp1 + tmp3);
                      auto tmp6 = c10::convert<float>(tmp5);
                      auto tmp7 = float(tmp4 + tmp6);
                      auto tmp8 = static_cast<float>(3.0);
                      auto tmp9 = tmp7 / tmp8;
                      auto tmp10 = float(tmp1 - tmp9);
                      auto tmp11 = float(tmp10 * tmp10);
                      auto tmp12 = float(tmp3 - tmp9);
                      auto tmp13 = float(tmp12 * tmp12);
                      auto tmp14 = float(tmp11 + tmp13);
                      auto tmp15 = float(tmp6 - tmp9);
                      auto tmp16 = float(tmp15 * tmp15);
                      auto tmp17 = float(tmp14 + tmp16);
                      auto tmp18 = static_cast<float>(2.0);
                      auto tmp19 = tmp17 / tmp18;
                      auto tmp20 = c10::convert<double>(tmp19);
                      out_ptr0[static_cast<int64_t>(x0)] = tmp19;
                      out_ptr1[static_cast<int64_t>(x0)] = tmp20;
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
  ...
upstream: null
