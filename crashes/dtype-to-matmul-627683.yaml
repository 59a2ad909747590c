format: 2
title: to then to then matmul returns dtype float32, not float16
kind: dtype
severity: bug
signature: inductor/pattern _sfdp_replacement_7
replay: python -m fuzz replay crashes/dtype-to-matmul-627683.yaml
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
    - y4 = div(y1, 0.66666)
    - y5 = transpose(y2, -2, -1)
    - y6 = matmul(y4, y5)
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
cured_by: [pattern _sfdp_replacement_9]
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
also_named:
  - inductor/pattern _sfdp_replacement_9
other_programs:
  - title: to then to then matmul returns dtype float32, not float16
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
  - title: 'to then to then matmul raises RuntimeError: expected scalar type T but found T'
    kind: error
    severity: bug
    reason: 'RuntimeError: expected scalar type T but found T in _meta_registrations.common_meta_baddbmm_bmm
      < _meta_registrations.meta_bmm'
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [6.0, -6.0, 3.0, -2.0, -4.0,
            -7.0, -1.0, 2.0, -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
        a: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [5.0, 1.0, 0.0, -8.0, -5.0,
            3.0, 6.0, -3.0, -4.0, -2.0, 7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
        b: {dtype: float32, shape: [2, 2, 2, 2], requires_grad: true, values: [-5.0, -4.0, 4.0, 0.0, 6.0,
            5.0, 3.0, 1.0, 2.0, -1.0, 7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
      body:
        - y1 = permute(x, [0, 2, 1, 3])
        - y2 = permute(a, [0, 2, 1, 3])
        - y3 = permute(b, [0, 2, 1, 3])
        - y4 = div(y1, 0.66666)
        - y5 = transpose(y2, -2, -1)
        - y6 = matmul(y4, y5)
        - y7 = softmax(y6, dim=-1)
        - y8 = dropout(y7, 0.113377, True)
        - y9 = to(y8, float16)
        - y10 = to(y3, float16)
        - y11 = matmul(y9, y10)
      outputs: [y11]
      backward: true
    compile: {backend: inductor, device: cpu}
    divergence:
      frames: [_meta_registrations.common_meta_baddbmm_bmm, _meta_registrations.meta_bmm]
      exception: RuntimeError
      message: expected scalar type torch.float32 but found torch.float16
      raised_in: common_meta_baddbmm_bmm (_meta_registrations.py)
    first_wrong_stage: inductor
    blame: _sfdp_replacement_9 (_inductor/fx_passes/fuse_attention.py)
    cured_by: [pattern _sfdp_replacement_9]
    triggers:
      - {ops: [div, dropout, matmul, permute, softmax, to, transpose], traits: [backward, fused, half,
          strided]}
    generated: |-
      extern "C"  void  kernel(const float* in_ptr0,
                             const float* in_ptr1,
                             float* out_ptr0,
                             float* out_ptr1)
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
                                      auto tmp1 = static_cast<float>(1.2247509951618742);
                                      auto tmp2 = at::vec::Vectorized<float>(tmp1);
                                      auto tmp3 = tmp0 * tmp2;
                                      tmp3.store(out_ptr0 + static_cast<int64_t>(x3 + 2L*x2 + 4L*x1 + 8L*x0), static_cast<int64_t>(2L));
                                  }
                              }
                          }
                      }
                  }
              }
          }
          {
              #pragma GCC ivdep
              for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
              {
                  for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(4L); x1+=static_cast<int64_t>(8L))
                  {
      ...
upstream: null
