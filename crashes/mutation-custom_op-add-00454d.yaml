format: 3
title: custom_op writes -1, not 1
kind: mutation
severity: bug
signature: inductor/pass reinplace_inplaceable_ops_core/value/custom_op
replay: python -m fuzz replay crashes/mutation-custom_op-add-00454d.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - neg(x, out=a)
    - step: custom_op(x, a, mutates=[0])
      regions:
        - parameters: [y1, y2]
          body:
            - neg_(y1)
          outputs: []
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  where: a
  element: [0]
  eager: 1.0
  compiled: -1.0
  float64: 1.0
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: the cpp stage, in the code for aten.neg.default
cured_by: [lowering aten.neg.default]
related:
  - error-as_strided-copy-05b9a6.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    parts: [aten.neg]
    harm: result
    may_need: [out=, particular arguments]
    entry: make_pointwise
    lines: {CppOverrides.neg: [2], CppScheduling._why_fuse_nodes: [5], CppScheduling.get_fusion_pair_priority: [
        1, 5]}
triggers:
  - {ops: [custom_op], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = decltype(tmp0)(-tmp0);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp1;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = decltype(tmp0)(-tmp0);
                  out_ptr1[static_cast<int64_t>(0L)] = tmp1;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
