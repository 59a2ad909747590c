format: 2
title: where then softmax then matmul of a bool tensor returns 0, not 1
kind: value
severity: bug
signature: inductor/pattern _sfdp_replacement_18/value
replay: python -m fuzz replay crashes/value-softmax-matmul-b4534c.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
    a: {dtype: float32, shape: [1, 2, 2, 2], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
    b: {dtype: float32, shape: [1, 2, 2, 2], values: [-1.0, 0.0, 4.0, 3.0, 2.0, 1.0, -2.0, -3.0]}
    c: {dtype: bool, shape: [1, 1, 1, 2], values: [false, false]}
  body:
    - y1 = permute(x, [0, 2, 1, 3])
    - y2 = permute(a, [0, 2, 1, 3])
    - y3 = permute(b, [0, 2, 1, 3])
    - y4 = permute(y2, [0, 1, 3, 2])
    - y5 = matmul(y1, y4)
    - y6 = full([], 0.33333)
    - y7 = div(y5, y6)
    - y8 = full([], -65504.0)
    - y9 = where(c, y7, y8)
    - y10 = softmax(y9, dim=-1)
    - y11 = matmul(y10, y3)
  outputs: [y11]
compile: {backend: inductor, device: cpu}
divergence:
  where: y11
  element: [0, 1, 0, 0]
  eager: 1.0
  compiled: 0.0
  float64: 1.0
  wrong: 6 of 8
  dynamo_same: false
first_wrong_stage: inductor
blame: partialize_and_update_signature (_inductor/fx_passes/fuse_attention.py)
cured_by: [pattern _sfdp_replacement_18]
triggers:
  - {ops: [div, matmul, permute, softmax, where], traits: [fused, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const bool* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                  {
                      for (int64_t x0_tail = static_cast<int64_t>(0L);x0_tail < static_cast<int64_t>(2L); x0_tail++)
                      {
                          auto tmp0 = in_ptr0[static_cast<int64_t>(x0_tail)];
                          auto tmp1 = static_cast<float>(0.0);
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
