format: 3
title: any returns shape [], not [1]
kind: shape
severity: bug
signature: inductor/lowering aten.any.dims/shape
replay: python -m fuzz replay crashes/shape-any-2bad52.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y = any(x, dim=[])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1]
  compiled: []
first_wrong_stage: inductor
blame: reduce_any, in the lowering of aten.any.dims (_inductor/lowering.py:8704)
cured_by: [lowering aten.any.dims]
related:
  - dtype-any-35c42a.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: lowering
    parts: [aten.any]
    harm: result
    needs: ['dim=[]']
    may_need: [particular arguments, particular values, varied values]
    entry: reduce_any
    lines: {_validate_reduction_axis: [5], reduce_any: [2, 3]}
  - release: 2.13.0+cpu
    stage: lowering
    parts: [aten.any]
    harm: result
    needs: ['dim=[]']
    may_need: [particular arguments, particular values, varied values]
    entry: reduce_any
    lines: {_validate_reduction_axis: [5], reduce_any: [2, 3]}
triggers:
  - {ops: [any], traits: []}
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
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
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
  - inductor/lowering/shape/any
upstream: null
