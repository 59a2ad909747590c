format: 2
title: batch_norm then sigmoid then addmv in a module gives the gradient 0.01558, not 0.008201
kind: gradient
severity: bug
signature: inductor/cpp/gradient/addmv+batch_norm+sigmoid/backward,fused,module
replay: python -m fuzz replay crashes/gradient-sigmoid-addmv-1003a7.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3], requires_grad: true, values: [-2.0, 2.0, 0.0, -3.0, 3.0, -1.0,
        -4.0, 1.0, -5.0]}
    a: {dtype: float32, shape: [3], values: [-1.0, 1.0, 0.0]}
    b: {dtype: float32, shape: [3], held: buffer, values: [2.0, 1.0, 0.0]}
    c: {dtype: float32, shape: [3], values: [-2.0, 0.0, -1.0]}
  body:
    - y1 = batch_norm(x, a, b, training=True)
    - y2 = sigmoid(y1)
    - y3 = addmv(c, y2, b)
  outputs: [y3]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [1, 2]
  eager: 0.008201448246836662
  compiled: 0.01558274682611227
  float64: 0.00820144358746996
  wrong: 6 of 9
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [addmv, batch_norm, sigmoid], traits: [backward, fused, module]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(float* in_out_ptr0,
                         const float* in_ptr0,
                         const float* in_ptr1,
                         const float* in_ptr2,
                         const float* in_ptr3,
                         float* out_ptr0,
                         float* out_ptr1,
                         float* out_ptr2,
                         float* out_ptr4)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(3L)))
                  {
                      auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(3L));
                      auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(3L + x0), static_cast<int64_t>(3L));
                      auto tmp3 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(6L + x0), static_cast<int64_t>(3L));
                      auto tmp23 = at::vec::Vectorized<float>::loadu(out_ptr2 + static_cast<int64_t>(x0), static_cast<int64_t>(3L));
                      auto tmp29 = at::vec::Vectorized<float>::loadu(out_ptr4 + static_cast<int64_t>(x0), static_cast<int64_t>(3L));
                      auto tmp2 = tmp0 + tmp1;
                      auto tmp4 = tmp2 + tmp3;
                      auto tmp5 = static_cast<float>(3.0);
                      auto tmp6 = at::vec::Vectorized<float>(tmp5);
                      auto tmp7 = tmp4 / tmp6;
                      auto tmp8 = tmp0 - tmp7;
                      auto tmp9 = tmp8 * tmp8;
                      auto tmp10 = tmp1 - tmp7;
                      auto tmp11 = tmp10 * tmp10;
                      auto tmp12 = tmp9 + tmp11;
                      auto tmp13 = tmp3 - tmp7;
                      auto tmp14 = tmp13 * tmp13;
                      auto tmp15 = tmp12 + tmp14;
                      auto tmp16 = tmp15 / tmp6;
                      auto tmp17 = static_cast<float>(1.5);
                      auto tmp18 = at::vec::Vectorized<float>(tmp17);
                      auto tmp19 = tmp16 * tmp18;
  ...
upstream: null
