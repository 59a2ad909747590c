format: 2
title: div then amax then sub on NaN, inf or huge values returns -inf, not -1.361e+38
kind: value
severity: bug
signature: inductor/pattern div_softmax_pattern/value/extreme
replay: python -m fuzz replay crashes/value-amax-sub-9ef743.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2], values: [3.4028234663852886e+38, -3.4028234663852886e+38]}
  body:
    - y1 = div(x, 5)
    - y2 = amax(y1, 1, True)
    - y3 = sub(y1, y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  element: [0, 1]
  eager: -1.3611293865541154e+38
  compiled: -.inf
  float64: -1.3611293865541154e+38
  wrong: 1 of 2
  dynamo_same: false
first_wrong_stage: inductor
blame: div_softmax_pattern (_inductor/fx_passes/joint_graph.py)
cured_by: [pattern div_softmax_pattern]
triggers:
  - {ops: [amax, div, sub], traits: [extreme, fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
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
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                      {
                          auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                          auto tmp1 = static_cast<float>(5.0);
                          auto tmp2 = at::vec::Vectorized<float>(tmp1);
                          auto tmp3 = tmp0 / tmp2;
                          auto tmp4 = at::vec::VecMask<float,1>(tmp3 == tmp3);
                          auto tmp5 = tmp3.abs();
                          auto tmp6 = std::numeric_limits<float>::infinity();
                          auto tmp7 = at::vec::Vectorized<float>(tmp6);
                          auto tmp8 = at::vec::VecMask<float,1>(tmp5 != tmp7);
                          auto tmp9 = inductor_vec_mask_cast<int32_t,1>(tmp4);
                          auto tmp10 = inductor_vec_mask_cast<int32_t,1>(tmp8);
                          auto tmp11 = tmp9 & tmp10;
                          auto tmp12 = ~tmp11;
                          auto tmp13 = inductor_vec_mask_cast<float,1>(tmp12);
                          tmp_acc0_vec = any_masked_reduce(tmp_acc0_vec, tmp13, static_cast<int64_t>(2L));
                      }
                  }
              }
              tmp_acc0 = tmp_acc0 || !tmp_acc0_vec.all_zero();
              out_ptr0[static_cast<int64_t>(0L)] = static_cast<bool>(tmp_acc0);
          }
      }
      {
  ...
also_named:
  - inductor/pattern mul_softmax_pattern/value/extreme
other_programs:
  - title: mul then amax then sub on NaN, inf or huge values returns -inf, not -2.354e+38
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1], values: [0.345869779586792]}
        a: {dtype: float32, shape: [2, 1], values: [3.4028234663852886e+38, -3.4028234663852886e+38]}
      body:
        - y1 = mul(x, a)
        - y2 = amax(y1, -2, True)
        - y3 = sub(y1, y2)
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y3
      element: [1, 0]
      eager: -2.3538675420602413e+38
      compiled: -.inf
      float64: -2.3538676045828865e+38
      wrong: 1 of 2
      dynamo_same: false
    first_wrong_stage: inductor
    blame: mul_softmax_pattern (_inductor/fx_passes/joint_graph.py)
    cured_by: [pattern mul_softmax_pattern]
    triggers:
      - {ops: [amax, mul, sub], traits: [extreme, fused]}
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
                  for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                              auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                              auto tmp2 = at::vec::Vectorized<float>(tmp1);
                              auto tmp3 = tmp0 * tmp2;
                              auto tmp4 = at::vec::VecMask<float,1>(tmp3 == tmp3);
                              auto tmp5 = tmp3.abs();
                              auto tmp6 = std::numeric_limits<float>::infinity();
                              auto tmp7 = at::vec::Vectorized<float>(tmp6);
                              auto tmp8 = at::vec::VecMask<float,1>(tmp5 != tmp7);
                              auto tmp9 = inductor_vec_mask_cast<int32_t,1>(tmp4);
                              auto tmp10 = inductor_vec_mask_cast<int32_t,1>(tmp8);
                              auto tmp11 = tmp9 & tmp10;
                              auto tmp12 = ~tmp11;
                              auto tmp13 = inductor_vec_mask_cast<float,1>(tmp12);
                              auto tmp14 = static_cast<float>(0.0);
                              auto tmp15 = tmp1 >= tmp14;
                              auto tmp16 = static_cast<float>(1.0);
                              auto tmp17 = static_cast<float>(-1.0);
      ...
upstream: null
