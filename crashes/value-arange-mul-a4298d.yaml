format: 3
title: arange then mul returns 8, not -17179869176
kind: value
severity: bug
signature: inductor/cpp/vectorisation/result/op arange,op mul,other=negative
replay: python -m fuzz replay crashes/value-arange-mul-a4298d.yaml
program:
  inputs: {}
  body:
    - y1 = arange(9)
    - y2 = mul(y1, -2147483647)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [8]
  eager: -17179869176
  compiled: 8
  float64: -17179869176
  wrong: 7 of 9
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: CppVecKernel.arange, in the code for aten.mul.Tensor (_inductor/codegen/cpp.py:3589)
cured_by: [feature vectorisation, lowering aten.mul.Tensor]
related:
  - value-amin-f58d49.yaml
  - value-ne-where-ab0f7c.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [vectorisation]
    harm: result
    needs: [op arange, op mul, other=negative]
    may_need: [integer, op iota, other=, particular arguments, particular sizes]
    entry: mul
    lines: {CppVecKernel.arange: [1, 3, 5, 6, 7, 9, 11, 12, 13], TilingSelect.select_tiling: [88, 100]}
triggers:
  - {ops: [arange, mul], traits: [integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(int64_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(9L); x0+=static_cast<int64_t>(16L))
          {
              {
                  if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(9L)))
                  {
                      auto tmp0 = (-2147483647L)*x0;
                      auto tmp1 = c10::convert<int64_t>(tmp0);
                      auto tmp2 = at::vec::VectorizedN<int64_t,2>::arange(tmp1, -2147483647);
                      tmp2.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(9L));
                  }
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
