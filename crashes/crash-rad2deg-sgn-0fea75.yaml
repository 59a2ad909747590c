format: 2
title: 'rad2deg then sgn crashes: SIGSEGV'
kind: crash
severity: bug
signature: inductor/cpp/lowering aten.mul.Scalar/crash/rad2deg+sgn/backward,fused
replay: python -m fuzz replay crashes/crash-rad2deg-sgn-0fea75.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], requires_grad: true, values: [-1.0]}
  body:
    - y1 = rad2deg(x)
    - y2 = sgn(y1)
  outputs: [y2]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  cause: SIGSEGV
first_wrong_stage: inductor
blame: mul, the lowering of aten.mul.Scalar (_inductor/lowering.py)
cured_by: [lowering aten.mul.Scalar]
triggers:
  - {ops: [rad2deg, sgn], traits: [backward, fused]}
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
                  auto tmp1 = static_cast<float>(57.29577951308232);
                  auto tmp2 = float(tmp0 * tmp1);
                  auto tmp3 =
                  [&]()
                  {
                      auto left = tmp2 > 0 ? decltype(tmp2)(1) : decltype(tmp2)(0);
                      auto right = tmp2 < 0 ? decltype(tmp2)(1) : decltype(tmp2)(0);
                      return left - right;
                  }
                  ()
                  ;
                  out_ptr0[static_cast<int64_t>(0L)] = tmp3;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
  extern "C"  void  kernel(float* in_out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_out_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = static_cast<float>(57.29577951308232);
                  auto tmp2 = float(tmp0 * tmp1);
                  in_out_ptr0[static_cast<int64_t>(0L)] = tmp2;
              }
          }
  ...
upstream: null
