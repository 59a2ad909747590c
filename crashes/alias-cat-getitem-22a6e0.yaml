format: 3
title: full to float32 then cat then getitem returns outputs that wrongly share storage
kind: alias
severity: bug
signature: inductor/lowering aten.cat.default/alias
replay: python -m fuzz replay crashes/alias-cat-getitem-22a6e0.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1], values: [0.0]}
  body:
    - y1 = full([1, 1], True, dtype=float32)
    - y2 = cat([x, y1])
    - y3 = y1[0]
  outputs: [y3, y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  with: y3
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: the layouts stage, in the code for aten.cat.default
cured_by: [lowering aten.cat.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    harm: alias
    needs: [op cat, op getitem, size 1]
    may_need: [op full, op select, particular arguments, particular sizes, particular values, varied values]
  - release: 2.13.0+cpu
    stage: layouts
    harm: alias
    needs: [op cat, op getitem, size 1]
    may_need: [op full, op select, particular arguments, particular sizes, particular values, varied values]
triggers:
  - {ops: [cat, getitem], traits: []}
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
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0,
                         float* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = static_cast<float>(1.0);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp0;
              }
          }
      }
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  out_ptr1[static_cast<int64_t>(0L)] = tmp0;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/lowering/alias/cat+getitem/fused
upstream: null
