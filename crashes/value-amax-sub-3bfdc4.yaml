format: 2
title: div then amax then sub of an int8 tensor returns 238, not -274
kind: value
severity: bug
signature: inductor/pattern div_softmax_pattern/value
replay: python -m fuzz replay crashes/value-amax-sub-3bfdc4.yaml
program:
  inputs:
    x: {dtype: int8, shape: [6], values: [-16, -66, -89, 48, 47, 10]}
  body:
    - y1 = div(x, -0.5)
    - y2 = amax(y1, -1, True)
    - y3 = sub(y1, y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  element: [3]
  eager: -274.0
  compiled: 238.0
  float64: -274.0
  wrong: 2 of 6
  dynamo_same: false
first_wrong_stage: inductor
blame: div_softmax_pattern (_inductor/fx_passes/joint_graph.py)
cured_by: [pattern div_softmax_pattern]
triggers:
  - {ops: [amax, div, sub], traits: [fused, integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const int8_t* in_ptr0,
                         bool* out_ptr0,
                         int8_t* out_ptr1,
                         float* out_ptr2,
                         float* out_ptr3)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              bool tmp_acc0 = 0;
              at::vec::VecMask<float,1> tmp_acc0_vec = at::vec::VecMask<float,1>::from(0);
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(6L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(6L)))
                      {
                          auto tmp0 = at::vec::Vectorized<int8_t>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(6L));
                          auto tmp1 = at::vec::convert<float>(tmp0);
                          auto tmp2 = static_cast<float>(-0.5);
                          auto tmp3 = at::vec::Vectorized<float>(tmp2);
                          auto tmp4 = tmp1 / tmp3;
                          auto tmp5 = at::vec::VecMask<float,1>(tmp4 == tmp4);
                          auto tmp6 = tmp4.abs();
                          auto tmp7 = std::numeric_limits<float>::infinity();
                          auto tmp8 = at::vec::Vectorized<float>(tmp7);
                          auto tmp9 = at::vec::VecMask<float,1>(tmp6 != tmp8);
                          auto tmp10 = tmp5.template cast<int32_t,1>();
                          auto tmp11 = tmp9.template cast<int32_t,1>();
                          auto tmp12 = tmp10 & tmp11;
                          auto tmp13 = ~tmp12;
                          auto tmp14 = tmp13.template cast<float,1>();
                          tmp_acc0_vec = any_masked_reduce(tmp_acc0_vec, tmp14, static_cast<int64_t>(6L));
                      }
                  }
              }
              tmp_acc0 = tmp_acc0 || !tmp_acc0_vec.all_zero();
              out_ptr0[static_cast<int64_t>(0L)] = static_cast<bool>(tmp_acc0);
          }
      }
  ...
upstream: null
