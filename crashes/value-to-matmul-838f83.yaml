format: 2
title: softmax then to then matmul of a bool tensor on NaN, inf or huge values returns 0, not -3.881
kind: value
severity: bug
signature: inductor/pattern _sfdp_replacement_19/value
replay: python -m fuzz replay crashes/value-to-matmul-838f83.yaml
program:
  inputs:
    b: {dtype: bool, shape: [1, 1, 2, 2], values: [false, false, true, true]}
    c: {dtype: float32, shape: [1, 1, 2, 2], values: [-3.0, -1.0, -2.0, 0.0]}
    x: {dtype: float16, shape: [2, 1, 1, 2], values: [1.0, 2.0, 0.0, -1.0]}
    a: {dtype: float16, shape: [2, 1, 2, 2], values: [1.0, 0.0, -5.0, -3.0, -4.0, -2.0, -1.0, 2.0]}
    d: {dtype: float16, shape: [2, 1, 2, 2], values: [0.0, -3.0, -1.0, -4.0, -2.0, 1.0, 3.0, 2.0]}
  body:
    - y1 = permute(x, [0, 1, 3, 2])
    - y2 = matmul(a, y1)
    - y3 = full([], 0.33333, dtype=float16)
    - y4 = div(y2, y3)
    - y5 = full([], -65504.0, dtype=float16)
    - y6 = where(b, y4, y5)
    - y7 = add(y6, c)
    - y8 = softmax(y7, dim=-1)
    - y9 = to(y8, float16)
    - y10 = matmul(y9, d)
  outputs: [y10]
compile: {backend: inductor, device: cpu}
divergence:
  where: y10
  element: [0, 0, 0, 1]
  eager: -3.880859375
  compiled: 0.0
  float64: -3.8807970779778818
  wrong: 4 of 8
  dynamo_same: false
first_wrong_stage: inductor
blame: partialize_and_update_signature (_inductor/fx_passes/fuse_attention.py)
cured_by: [pattern _sfdp_replacement_19]
triggers:
  - {ops: [div, matmul, permute, softmax, to, where], traits: [extreme, fused, half]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const at::Half* in_ptr0,
                         const at::Half* in_ptr1,
                         const bool* in_ptr2,
                         const float* in_ptr3,
                         const at::Half* in_ptr4,
                         float* out_ptr0,
                         float* out_ptr1,
                         float* out_ptr2,
                         float* out_ptr3)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
              {
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(8L))
                  {
                      {
                          if(C10_LIKELY(x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(2L)))
                          {
                              auto tmp0 = in_ptr0[static_cast<int64_t>(2L*x1 + 4L*x0)];
                              auto tmp4 = in_ptr1[static_cast<int64_t>(2L*x0)];
                              auto tmp8 = in_ptr0[static_cast<int64_t>(1L + 2L*x1 + 4L*x0)];
                              auto tmp11 = in_ptr1[static_cast<int64_t>(1L + 2L*x0)];
                              auto tmp16 = at::vec::VecMask<float,1>::from(in_ptr2 + static_cast<int64_t>(x2 + 2L*x1), static_cast<int64_t>(2L));
                              auto tmp17 = at::vec::Vectorized<float>::loadu(in_ptr3 + static_cast<int64_t>(x2 + 2L*x1), static_cast<int64_t>(2L));
                              auto tmp1 = c10::convert<float>(tmp0);
                              auto tmp2 = static_cast<float>(1.7320594678878676);
                              auto tmp3 = float(tmp1 * tmp2);
                              auto tmp5 = c10::convert<float>(tmp4);
                              auto tmp6 = float(tmp5 * tmp2);
                              auto tmp7 = float(tmp3 * tmp6);
                              auto tmp9 = c10::convert<float>(tmp8);
                              auto tmp10 = float(tmp9 * tmp2);
                              auto tmp12 = c10::convert<float>(tmp11);
                              auto tmp13 = float(tmp12 * tmp2);
  ...
other_programs:
  - title: where then softmax then matmul of a bool tensor returns 3, not -2
    kind: value
    severity: bug
    program:
      inputs:
        b: {dtype: bool, shape: [1, 1, 2, 2], values: [false, true, true, false]}
        c: {dtype: float32, shape: [1, 1, 2, 2], values: [-3.0, -1.0, -2.0, 0.0]}
        x: {dtype: float32, shape: [1, 2, 2, 2], values: [154.0, 177.0, 37.0, 113.0, 238.0, -106.0, 16.0,
            240.0]}
        a: {dtype: float32, shape: [1, 2, 2, 2], values: [31.0, 166.0, 73.0, 155.0, -142.0, -226.0, -195.0,
            230.0]}
        d: {dtype: float32, shape: [1, 2, 2, 2], values: [0.0, -3.0, -1.0, -4.0, -2.0, 1.0, 3.0, 2.0]}
      body:
        - y1 = permute(x, [0, 1, 3, 2])
        - y2 = matmul(a, y1)
        - y3 = full([], 0.66666)
        - y4 = div(y2, y3)
        - y5 = full([], -65504.0)
        - y6 = where(b, y4, y5)
        - y7 = add(y6, c)
        - y8 = softmax(y7, dim=-1)
        - y9 = matmul(y8, d)
      outputs: [y9]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y9
      element: [0, 1, 0, 0]
      eager: -2.0
      compiled: 3.0
      float64: -2.0
      wrong: 4 of 8
      dynamo_same: false
    first_wrong_stage: inductor
    blame: partialize_and_update_signature (_inductor/fx_passes/fuse_attention.py)
    cured_by: [pattern _sfdp_replacement_19]
    triggers:
      - {ops: [div, matmul, permute, softmax, where], traits: [fused, strided]}
    generated: |-
      extern "C"  void  kernel(const bool* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(8L))
              {
                  {
                      if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                      {
                          for (int64_t x0_tail = static_cast<int64_t>(0L);x0_tail < static_cast<int64_t>(4L); x0_tail++)
                          {
                              auto tmp0 = in_ptr0[static_cast<int64_t>(x0_tail)];
                              auto tmp1 = in_ptr1[static_cast<int64_t>(x0_tail)];
                              auto tmp2 = -std::numeric_limits<float>::infinity();
                              auto tmp3 = tmp0 ? tmp1 : tmp2;
                              out_ptr0[static_cast<int64_t>(x0_tail)] = tmp3;
                          }
                      }
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
