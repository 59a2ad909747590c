format: 2
title: to then to then matmul returns dtype float32, not float16
kind: dtype
severity: bug
signature: inductor/pattern _sfdp_replacement_7
replay: python -m fuzz replay crashes/dtype-to-matmul-a877e4.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0,
        0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
    a: {dtype: float32, shape: [2, 2, 2, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
        -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
    b: {dtype: float32, shape: [2, 2, 2, 2], values: [-5.0, -4.0, 4.0, 0.0, 6.0, 5.0, 3.0, 1.0, 2.0, -1.0,
        7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
  body:
    - y1 = permute(x, [0, 2, 1, 3])
    - y2 = permute(a, [0, 2, 1, 3])
    - y3 = permute(b, [0, 2, 1, 3])
    - y4 = transpose(y2, -2, -1)
    - y5 = matmul(y1, y4)
    - y6 = div(y5, 0.33333)
    - y7 = softmax(y6, dim=-1)
    - y8 = to(y7, float16)
    - y9 = to(y3, float16)
    - y10 = matmul(y8, y9)
  outputs: [y10]
compile: {backend: inductor, device: cpu}
divergence:
  where: y10
  eager: float16
  compiled: float32
first_wrong_stage: inductor
blame: partialize_and_update_signature (_inductor/fx_passes/fuse_attention.py)
cured_by: [pattern _sfdp_replacement_7]
triggers:
  - {ops: [div, matmul, permute, softmax, to, transpose], traits: [fused, half, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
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
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
          {
              #pragma GCC ivdep
              for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
              {
                  #pragma GCC ivdep
                  for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(2L); x2+=static_cast<int64_t>(1L))
                  {
                      for(int64_t x3=static_cast<int64_t>(0L); x3<static_cast<int64_t>(2L); x3+=static_cast<int64_t>(8L))
                      {
                          {
                              if(C10_LIKELY(x3 >= static_cast<int64_t>(0L) && x3 < static_cast<int64_t>(2L)))
                              {
                                  auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x3 + 2L*x1 + 4L*x2 + 8L*x0), static_cast<int64_t>(2L));
                                  tmp0.store(out_ptr0 + static_cast<int64_t>(x3 + 2L*x2 + 4L*x1 + 8L*x0), static_cast<int64_t>(2L));
                              }
                          }
                      }
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
other_programs:
  - title: to then to then matmul returns dtype float32, not int64
    kind: dtype
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
            -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
        a: {dtype: float32, shape: [2, 2, 2, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0,
            -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
        b: {dtype: float32, shape: [2, 2, 2, 2], values: [-5.0, -4.0, 4.0, 0.0, 6.0, 5.0, 3.0, 1.0, 2.0,
            -1.0, 7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = transpose(y2, -2, -1)
        - y5 = matmul(y1, y4)
        - y6 = div(y5, 0.66666)
        - y7 = softmax(y6, dim=-1)
        - y8 = to(y7, int64)
        - y9 = to(y3, int64)
        - y10 = matmul(y8, y9)
      outputs: [y10]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y10
      eager: int64
      compiled: float32
    first_wrong_stage: inductor
    blame: partialize_and_update_signature (_inductor/fx_passes/fuse_attention.py)
    cured_by: [pattern _sfdp_replacement_7]
    triggers:
      - {ops: [div, matmul, permute, softmax, to, transpose], traits: [fused, integer, strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          permute_default = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
          permute_default_1 = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
          permute_default_2 = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
          _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 1.5000150001500014)
          getitem = _scaled_dot_product_flash_attention_for_cpu_default[0]
          return (getitem,)
upstream: null
