format: 2
title: mul then amax then sub returns -6, not -3
kind: value
severity: bug
signature: inductor/pattern mul_softmax_pattern/value
replay: python -m fuzz replay crashes/value-amax-sub-d8eeab.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  body:
    - y1 = mul(x, a)
    - y2 = amax(y1, [], True)
    - y3 = sub(y1, y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  element: [0, 0]
  eager: -3.0
  compiled: -6.0
  float64: -3.0
  wrong: 2 of 4
  dynamo_same: false
first_wrong_stage: inductor
blame: mul_softmax_pattern (_inductor/fx_passes/joint_graph.py)
cured_by: [pattern mul_softmax_pattern]
triggers:
  - {ops: [amax, mul, sub], traits: [fused]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         bool* out_ptr0,
                         float* out_ptr1,
                         float* out_ptr2,
                         float* out_ptr3)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              bool tmp_acc0 = 0;
              at::vec::VecMask<float,1> tmp_acc0_vec = at::vec::VecMask<float,1>::from(0);
              float tmp_acc1 = -std::numeric_limits<float>::infinity();
              at::vec::Vectorized<float> tmp_acc1_vec = at::vec::Vectorized<float>(-std::numeric_limits<float>::infinity());
              float tmp_acc2 = -std::numeric_limits<float>::infinity();
              at::vec::Vectorized<float> tmp_acc2_vec = at::vec::Vectorized<float>(-std::numeric_limits<float>::infinity());
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                          auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                          auto tmp2 = tmp0 * tmp1;
                          auto tmp3 = at::vec::VecMask<float,1>(tmp2 == tmp2);
                          auto tmp4 = tmp2.abs();
                          auto tmp5 = std::numeric_limits<float>::infinity();
                          auto tmp6 = at::vec::Vectorized<float>(tmp5);
                          auto tmp7 = at::vec::VecMask<float,1>(tmp4 != tmp6);
                          auto tmp8 = tmp3.template cast<int32_t,1>();
                          auto tmp9 = tmp7.template cast<int32_t,1>();
                          auto tmp10 = tmp8 & tmp9;
                          auto tmp11 = ~tmp10;
                          auto tmp12 = tmp11.template cast<float,1>();
                          auto tmp13 = static_cast<float>(0.0);
                          auto tmp14 = at::vec::Vectorized<float>(tmp13);
                          auto tmp15 = at::vec::VecMask<float,1>(tmp1 >= tmp14);
                          auto tmp16 = static_cast<float>(1.0);
                          auto tmp17 = static_cast<float>(-1.0);
  ...
upstream: null
