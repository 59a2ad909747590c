format: 3
title: log_softmax then smooth_l1_loss of a transposed tensor gives the wrong gradient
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
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: tiling, in the code for aten.sub.Tensor (_inductor/codegen/cpp.py)
cured_by: [feature tiling, lowering aten.sub.Tensor]
related:
  - value-mul-sum-833dac.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    parts: [tiling]
    harm: result
    needs: [op log_softmax, op smooth_l1_loss]
    may_need: [op _log_softmax, op _log_softmax_backward_data, op abs, op alias, op amax, op contiguous,
      op copy, op detach, op div, op exp, op expand, op full, op full_like, op log, op lt, op mean, op
        mul, op new_empty_strided, op ones_like, op permute, op pow, op sign, op smooth_l1_loss_backward,
      op sub, op sum, op to, op where, other=, particular arguments, size 1]
    entry: make_pointwise
    lines: {CppTile2DKernel.codegen_inner_loops: [7, 8], CppTile2DKernel.gen_transposed_tile_load_store: [
        11, 12, 18, 19, 20, 36, 40, 41, 54]}
triggers:
  - {ops: [log_softmax, smooth_l1_loss], traits: [backward, strided]}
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
  extern "C"  void  kernel(const float* in_ptr0,
                         const float* in_ptr1,
                         const float* in_ptr2,
                         const float* in_ptr3,
                         const float* in_ptr4,
                         float* out_ptr0,
                         float* out_ptr1,
                         float* out_ptr2)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          std::unique_ptr<float []> buf_local_buffer_data_0 = std::make_unique<float []>(8L);
          float* local_buffer_data_0 = buf_local_buffer_data_0.get();
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
          {
              {
                  float tmp_acc0 = 0;
                  at::vec::Vectorized<float> tmp_acc0_vec = at::vec::Vectorized<float>(0);
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(8L); x1+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L) && x1 >= static_cast<int64_t>(0) && x1 < static_cast<int64_t>(8L)))
                          {
                              alignas(std::max(std::size_t(8), alignof(float))) float tmp5[8*8];
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(8),false>(in_ptr3 + static_cast<int64_t>(x1 + 8L*x0), static_cast<int64_t>(8L), tmp5, static_cast<int64_t>(2L));
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(8),false>(in_ptr3 + static_cast<int64_t>(x1 + 8L*x0), static_cast<int64_t>(8L), tmp5, static_cast<int64_t>(2L));
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(8),false>(in_ptr3 + static_cast<int64_t>(x1 + 8L*x0), static_cast<int64_t>(8L), tmp5, static_cast<int64_t>(2L));
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(8),false>(in_ptr3 + static_cast<int64_t>(x1 + 8L*x0), static_cast<int64_t>(8L), tmp5, static_cast<int64_t>(2L));
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(8),false>(in_ptr3 + static_cast<int64_t>(x1 + 8L*x0), static_cast<int64_t>(8L), tmp5, static_cast<int64_t>(2L));
                              transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(8),false>(in_ptr3 + static_cast<int64_t>(x1 + 8L*x0), static_cast<int64_t>(8L), tmp5, static_cast<int64_t>(2L));
                              alignas(std::max(std::size_t(8), alignof(float))) float tmp29[8*8];
                              for (long x1_inner = 0; x1_inner < static_cast<int64_t>(8); x1_inner++)
                              {
                                  auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0 + 2L*x1 + 2L*x1_inner), static_cast<int64_t>(2L));
                                  auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                                  auto tmp3 = at::vec::Vectorized<float>::loadu(in_ptr2 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                                  auto tmp6 = at::vec::Vectorized<float>::loadu(tmp5 + static_cast<int64_t>(2L*x1_inner), static_cast<int64_t>(2L));
                                  auto tmp12 = in_ptr4[static_cast<int64_t>(0L)];
                                  auto tmp2 = tmp0 - tmp1;
  ...
also_named:
  - inductor/cpp/gradient/log_softmax+smooth_l1_loss/backward,fused,strided
upstream: null
