format: 3
title: any of a uint8 tensor returns dtype bool, not uint8
kind: dtype
severity: bug
signature: inductor/lowering aten.any.default/dtype
replay: python -m fuzz replay crashes/dtype-any-35c42a.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [1], values: [0]}
  body:
    - y = any(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: uint8
  compiled: bool
first_wrong_stage: inductor
blame: reduce_any, in the lowering of aten.any.default (_inductor/lowering.py:8704)
cured_by: [lowering aten.any.default]
related:
  - shape-any-2bad52.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.any]
    harm: result
    needs: [integer]
    may_need: [particular values, varied values]
    entry: reduce_any
    lines: {reduce_any: [2, 3]}
  - release: 2.13.0+cpu
    stage: lowering
    parts: [aten.any]
    harm: result
    needs: [integer]
    may_need: [particular values, varied values]
    entry: reduce_any
    lines: {reduce_any: [2, 3]}
triggers:
  - {ops: [any], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  extern "C"  void  kernel(const uint8_t* in_ptr0,
                         bool* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = c10::convert<bool>(tmp0);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp1;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/lowering/dtype/any
upstream: null
