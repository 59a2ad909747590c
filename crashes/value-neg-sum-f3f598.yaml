format: 3
title: abs then neg then sum of a uint8 tensor returns -216, not 40
kind: value
severity: bug
signature: inductor/cpp/result/integer,op abs,op cat,op sum,size 1
replay: python -m fuzz replay crashes/value-neg-sum-f3f598.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [1], values: [216]}
  body:
    - y1 = abs(x)
    - y2 = neg(y1)
    - y3 = sum(y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  element: []
  eager: 40
  compiled: -216
  float64: 40
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: the cpp stage, in the code for aten.sum.default
cured_by: [lowering aten.sum.default]
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    harm: result
    needs: [integer, op abs, op sum, size 1]
    may_need: [op neg, particular sizes]
    entry: sum_
    lines: {CppKernelProxy.codegen_functions: [44, 45, 46, 47], CppOverrides.neg: [2]}
triggers:
  - {ops: [abs, sum], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const uint8_t* in_ptr0,
                         int64_t* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = std::abs(tmp0);
                  auto tmp2 = decltype(tmp1)(-tmp1);
                  auto tmp3 = c10::convert<int64_t>(tmp2);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp3;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/value/narrow integers that do not wrap
  - inductor/lowering aten.sum.default/value/abs+sum/fused,integer
other_programs:
  - title: abs then cat then sum of a uint8 tensor returns -7, not 249
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: uint8, shape: [1], values: [7]}
      body:
        - y1 = abs(x)
        - y2 = neg(y1)
        - y3 = cat([y2])
        - y4 = sum(y3)
      outputs: [y4]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y4
      element: []
      eager: 249
      compiled: -7
      float64: 249
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: the cpp stage, in the code for aten.sum.default
    cured_by: [lowering aten.sum.default]
    diagnoses:
      - release: 2.13.0+cpu
        stage: cpp
        harm: result
        needs: [integer, op abs, op cat, op sum, size 1]
        may_need: [op clone, op neg, particular sizes]
        entry: sum_
        lines: {CppKernelProxy.codegen_functions: [44, 45, 46, 47], CppOverrides.abs: [3], CppOverrides.neg: [
            2]}
    triggers:
      - {ops: [abs, cat, sum], traits: [integer]}
    generated: |-
      extern "C"  void  kernel(const uint8_t* in_ptr0,
                             int64_t* out_ptr0)
      {
          std::atomic<int> inductor_cpu_integer_div_error{0};
          inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
          {
              {
                  {
                      auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                      auto tmp1 = std::abs(tmp0);
                      auto tmp2 = decltype(tmp1)(-tmp1);
                      auto tmp3 = c10::convert<int64_t>(tmp2);
                      out_ptr0[static_cast<int64_t>(0L)] = tmp3;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
upstream: null
# This join is model-labelled.
same_as:
  - 'inductor/cpp/result/integer,op abs,op cat,op sum,size 1'
  - inductor/cpp/value/narrow integers that do not wrap
