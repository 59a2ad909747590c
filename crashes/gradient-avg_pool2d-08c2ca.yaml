format: 2
title: avg_pool2d gives the gradient 0.25, not 0.5
kind: gradient
severity: bug
signature: inductor/lowering aten.avg_pool2d_backward.default/gradient/backward
replay: python -m fuzz replay crashes/gradient-avg_pool2d-08c2ca.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 2], requires_grad: true, values: [-1.0, -2.0]}
  body:
    - y = avg_pool2d(x, [2, 2], [], [0, 0], True)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 0, 0]
  eager: 0.5
  compiled: 0.25
  float64: 0.5
  wrong: 2 of 2
  dynamo_same: false
first_wrong_stage: inductor
blame: avg_pool2d_backward, the lowering of aten.avg_pool2d_backward.default (_inductor/lowering.py)
cured_by: [lowering aten.avg_pool2d_backward.default]
triggers:
  - {ops: [avg_pool], traits: [backward]}
  - {ops: [lp_pool], traits: [backward]}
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
  extern "C"  void  kernel(float* in_out_ptr0,
                         const float* in_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      auto out_ptr0 = in_out_ptr0;
      {
          {
              float tmp_acc0 = 0;
              at::vec::Vectorized<float> tmp_acc0_vec = at::vec::Vectorized<float>(0);
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                          {
                              auto tmp0 = x0;
                              auto tmp1 = c10::convert<int64_t>(tmp0);
                              auto tmp2 = static_cast<int64_t>(0);
                              auto tmp3 = tmp1 >= tmp2;
                              auto tmp4 = static_cast<int64_t>(1);
                              auto tmp5 = tmp1 < tmp4;
                              auto tmp6 = tmp3 & tmp5;
                              auto tmp7 = x1;
                              auto tmp8 = c10::convert<int64_t>(tmp7);
                              auto tmp9 = at::vec::VectorizedN<int64_t,2>::arange(tmp8, 1);
                              auto tmp10 = at::vec::VectorizedN<int64_t,2>(tmp2);
                              auto tmp11 = at::vec::VecMask<int64_t,2>(tmp9 >= tmp10);
                              auto tmp12 = static_cast<int64_t>(2);
                              auto tmp13 = at::vec::VectorizedN<int64_t,2>(tmp12);
                              auto tmp14 = at::vec::VecMask<int64_t,2>(tmp9 < tmp13);
                              auto tmp15 = tmp11 & tmp14;
                              auto tmp16 = at::vec::VecMask<float,1>::from(tmp6);
                              auto tmp17 = tmp16 & tmp15;
                              auto tmp18 = [&]
                              {
                                  auto tmp19 = tmp17.template cast<float,1>().template loadu<float,1>(in_ptr0 + static_cast<int64_t>(x1));
                                  return tmp19;
                              }
  ...
also_named:
  - inductor/cpp/gradient/avg_pool/backward
upstream: null
