format: 2
title: masked_fill then softmax then matmul on NaN, inf or huge values returns -36, not 15
kind: value
severity: bug
signature: inductor/pattern _sfdp_replacement_20/value
replay: python -m fuzz replay crashes/value-clone-matmul-ff3558.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3, 3, 3], values: {recipe: small-integers, seed: 0}}
    a: {dtype: float32, shape: [3, 3, 3, 3], values: {recipe: small-integers, seed: 1}}
    b: {dtype: float32, shape: [3, 3, 3, 3], values: {recipe: small-integers, seed: 2}}
    c: {dtype: float32, shape: [3, 3], values: [1.0, 0.0, -5.0, 3.0, -3.0, -4.0, -2.0, -1.0, 2.0]}
  body:
    - y1 = permute(x, [0, 2, 1, 3])
    - y2 = permute(a, [0, 2, 1, 3])
    - y3 = permute(b, [0, 2, 1, 3])
    - y4 = div(y1, 0.66666)
    - y5 = transpose(y2, -2, -1)
    - y6 = matmul(y4, y5)
    - y7 = full([], -inf)
    - y8 = eq(c, 0)
    - y9 = view(y8, [3, 1, 1, 3])
    - y10 = expand_as(y9, y6)
    - y11 = masked_fill(y6, y10, y7)
    - y12 = softmax(y11, dim=-1)
    - y13 = clone(y12)
    - y14 = matmul(y13, y3)
  outputs: [y14]
compile: {backend: inductor, device: cpu}
divergence:
  where: y14
  element: [0, 1, 0, 1]
  eager: 15.0
  compiled: -36.0
  float64: 15.0
  wrong: 72 of 81
  dynamo_same: false
first_wrong_stage: inductor
blame: partialize_and_update_signature (_inductor/fx_passes/fuse_attention.py)
cured_by: [pattern _sfdp_replacement_20]
triggers:
  - {ops: [div, eq, expand_as, masked_fill, matmul, permute, softmax, transpose, view], traits: [extreme,
      fused, integer, strided]}
  - {ops: [div, dropout, eq, expand_as, masked_fill, matmul, permute, softmax, transpose, view], traits: [
      extreme, fused, integer, strided]}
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
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          #pragma GCC ivdep
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(9L); x1+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(3L); x2+=static_cast<int64_t>(1L))
                  {
                      {
                          {
                              auto tmp0 = in_ptr0[static_cast<int64_t>(x2 + 3L*x0)];
                              auto tmp1 = static_cast<float>(1.0);
                              auto tmp2 = tmp0 == tmp1;
                              auto tmp3 = static_cast<float>(0.0);
                              auto tmp4 = -std::numeric_limits<float>::infinity();
                              auto tmp5 = tmp2 ? tmp3 : tmp4;
                              out_ptr0[static_cast<int64_t>(x2 + 3L*x1 + 27L*x0)] = tmp5;
                          }
                      }
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
