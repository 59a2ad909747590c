format: 3
title: einsum of an expanded float16 tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/meta aten.mul.Tensor/stride
replay: python -m fuzz replay crashes/stride-einsum-9c00f2.yaml
program:
  inputs:
    base: {dtype: float16, shape: [1, 2, 1], values: [-1.0, -2.0]}
    a: {dtype: float16, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = expand(base, [1, 2, 2])
  body:
    - y = einsum('abc,cz->zbca', x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1, 4, 4]
  compiled: [1, 2, 4, 4]
  breaks: a later view(-1, 2, 1) raises
first_wrong_stage: inductor
blame: mul, in the meta function of aten.mul.Tensor (_refs/__init__.py)
cured_by: [meta aten.mul.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.mul]
    harm: stride
    needs: [half]
    may_need: [particular values, size 1, strided, varied values]
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.mul]
    harm: stride
    needs: [half]
    may_need: [particular values, size 1, strided, varied values]
    entry: mul
    lines: {mul: [5]}
triggers:
  - {ops: [einsum], traits: [half, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const at::Half* in_ptr0,
                         const at::Half* in_ptr1,
                         at::Half* out_ptr0)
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
                      {
                          {
                              auto tmp0 = in_ptr0[static_cast<int64_t>(x1)];
                              auto tmp2 = in_ptr1[static_cast<int64_t>(x2 + 2L*x0)];
                              auto tmp1 = c10::convert<float>(tmp0);
                              auto tmp3 = c10::convert<float>(tmp2);
                              auto tmp4 = float(tmp1 * tmp3);
                              auto tmp5 = c10::convert<at::Half>(tmp4);
                              out_ptr0[static_cast<int64_t>(x2 + 2L*x1 + 4L*x0)] = tmp5;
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
  - inductor/lowering/stride/einsum
upstream: null
