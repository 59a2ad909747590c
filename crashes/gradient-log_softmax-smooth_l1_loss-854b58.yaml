format: 2
title: log_softmax then smooth_l1_loss of a transposed tensor gives the gradient 0.0625, not -0.0625
kind: gradient
severity: bug
signature: inductor/cpp/feature tiling/lowering aten.sub.Tensor/gradient/log_softmax+smooth_l1_loss/backward,fused,strided
replay: python -m fuzz replay crashes/gradient-log_softmax-smooth_l1_loss-854b58.yaml
program:
  inputs:
    base: {dtype: float32, shape: [8, 2], requires_grad: true, values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0,
        -1.0, 2.0, -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
    a: {dtype: float32, shape: [2, 8], requires_grad: true, values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0,
        -3.0, -4.0, -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y1 = log_softmax(x, dim=1)
    - y2 = smooth_l1_loss(y1, a)
  outputs: [y2]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: base
  element: [4, 0]
  eager: -0.06249532848596573
  compiled: 0.06250467151403427
  float64: -0.06249532780230826
  wrong: 4 of 16
  dynamo_same: false
first_wrong_stage: inductor
blame: CppOverrides.sub, the code for aten.sub.Tensor (_inductor/codegen/cpp.py)
cured_by: [feature tiling, lowering aten.sub.Tensor]
triggers:
  - {ops: [log_softmax, smooth_l1_loss], traits: [backward, fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(float* in_out_ptr0,
                         float* in_out_ptr1,
                         const float* in_ptr0,
                         const float* in_ptr1,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      auto out_ptr1 = in_out_ptr0;
      auto out_ptr2 = in_out_ptr1;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
          {
              {
                  float tmp_acc0 = -std::numeric_limits<float>::infinity();
                  at::vec::Vectorized<float> tmp_acc0_vec = at::vec::Vectorized<float>(-std::numeric_limits<float>::infinity());
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(8L); x1+=static_cast<int64_t>(1L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L));
                              tmp_acc0_vec = max_masked_reduce(tmp_acc0_vec, tmp0, static_cast<int64_t>(2L));
                          }
                      }
                  }
                  if(C10_UNLIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                  {
                      tmp_acc0_vec.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                  }
              }
              {
                  float tmp_acc0 = 0;
                  at::vec::Vectorized<float> tmp_acc0_vec = at::vec::Vectorized<float>(0);
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(8L); x1+=static_cast<int64_t>(1L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                          {
                              auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L));
  ...
also_named:
  - inductor/cpp/gradient/log_softmax+smooth_l1_loss/backward,fused,strided
upstream: null
