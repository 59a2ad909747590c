format: 2
title: avg_pool3d gives the gradient 0.125, not 1
kind: gradient
severity: bug
signature: inductor/lowering aten.avg_pool3d_backward.default/gradient/backward
replay: python -m fuzz replay crashes/gradient-avg_pool3d-df1927.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3, 3, 3], requires_grad: true, values: {recipe: small-integers, seed: 0}}
  body:
    - y = avg_pool3d(x, [2, 2, 2], [], [0, 0, 0], True)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 2, 2, 2]
  eager: 1.0
  compiled: 0.125
  float64: 1.0
  wrong: 57 of 81
  dynamo_same: false
first_wrong_stage: inductor
blame: avg_pool3d_backward, the lowering of aten.avg_pool3d_backward.default (_inductor/lowering.py)
cured_by: [lowering aten.avg_pool3d_backward.default]
triggers:
  - {ops: [avg_pool3d], traits: [backward]}
  - {ops: [lp_pool3d], traits: [backward]}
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
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(1L))
                  {
                      for(int64_t x3=static_cast<int64_t>(0L); x3<static_cast<int64_t>(2L); x3+=static_cast<int64_t>(8L))
                      {
                          {
                              if(C10_LIKELY(x3 >= static_cast<int64_t>(0L) && x3 < static_cast<int64_t>(2L)))
                              {
                                  auto tmp0 = 2L*x1;
                                  auto tmp1 = c10::convert<int64_t>(tmp0);
                                  auto tmp2 = static_cast<int64_t>(0);
                                  auto tmp3 = tmp1 >= tmp2;
                                  auto tmp4 = static_cast<int64_t>(3);
                                  auto tmp5 = tmp1 < tmp4;
                                  auto tmp6 = tmp3 & tmp5;
                                  auto tmp7 = 2L*x2;
                                  auto tmp8 = c10::convert<int64_t>(tmp7);
                                  auto tmp9 = tmp8 >= tmp2;
                                  auto tmp10 = tmp8 < tmp4;
                                  auto tmp11 = tmp9 & tmp10;
                                  auto tmp12 = 2L*x3;
                                  auto tmp13 = c10::convert<int64_t>(tmp12);
                                  auto tmp14 = at::vec::VectorizedN<int64_t,2>::arange(tmp13, 2);
                                  auto tmp15 = at::vec::VectorizedN<int64_t,2>(tmp2);
                                  auto tmp16 = at::vec::VecMask<int64_t,2>(tmp14 >= tmp15);
                                  auto tmp17 = at::vec::VectorizedN<int64_t,2>(tmp4);
                                  auto tmp18 = at::vec::VecMask<int64_t,2>(tmp14 < tmp17);
                                  auto tmp19 = tmp16 & tmp18;
  ...
also_named:
  - inductor/cpp/gradient/avg_pool3d/backward
upstream: null
