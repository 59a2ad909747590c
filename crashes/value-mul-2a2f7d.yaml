format: 2
title: mul with 0 on NaN, inf or huge values returns 0, not nan
kind: value
severity: bug
signature: inductor/pass constant_fold_uniform_value/value/matmul/extreme
replay: python -m fuzz replay crashes/value-mul-2a2f7d.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [.nan]}
  body:
    - y = mul(x, 0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0]
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: constant_fold_uniform_value (_inductor/fx_passes/joint_graph.py)
cured_by: [pass constant_fold_uniform_value]
triggers:
  - {ops: [mul], traits: [extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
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
  extern "C"  void  kernel(float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = static_cast<float>(0.0);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp0;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
also_named:
  - inductor/cpp/value/mul/extreme
  - inductor/cpp/value/softshrink/extreme
  - inductor/pass constant_fold_uniform_value/value/pointwise
  - inductor/pass constant_fold_uniform_value/value/pointwise/extreme
other_programs:
  - title: softshrink on NaN, inf or huge values returns 0, not nan
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [.nan]}
      body:
        - y = softshrink(x)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: .nan
      compiled: 0.0
      float64: .nan
      wrong: 1 of 1
      dynamo_same: false
    first_wrong_stage: inductor
    blame: constant_fold_uniform_value (_inductor/fx_passes/joint_graph.py)
    cured_by: [pass constant_fold_uniform_value]
    triggers:
      - {ops: [softshrink], traits: [extreme]}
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
                      auto tmp1 = std::abs(tmp0);
                      auto tmp2 = static_cast<float>(0.5);
                      auto tmp3 = tmp1 > tmp2;
                      auto tmp4 =
                      [&]()
                      {
                          auto left = tmp0 > 0 ? decltype(tmp0)(1) : decltype(tmp0)(0);
                          auto right = tmp0 < 0 ? decltype(tmp0)(1) : decltype(tmp0)(0);
                          return left - right;
                      }
                      ()
                      ;
                      auto tmp5 = float(tmp4 * tmp2);
                      auto tmp6 = float(tmp0 - tmp5);
                      auto tmp7 = static_cast<float>(0.0);
                      auto tmp8 = tmp3 ? tmp6 : tmp7;
                      out_ptr0[static_cast<int64_t>(0L)] = tmp8;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: addr on NaN, inf or huge values returns 1, not nan
    kind: value
    severity: bug
    program:
      inputs:
        b: {dtype: float32, shape: [1], values: [.nan]}
        a: {dtype: float32, shape: [1], values: [1.0]}
        x: {dtype: float32, shape: [1], values: [1.0]}
      body:
        - y = addr(x, a, b, alpha=0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0, 0]
      eager: .nan
      compiled: 1.0
      float64: .nan
      wrong: 1 of 1
      dynamo_same: false
    first_wrong_stage: inductor
    blame: constant_fold_uniform_value (_inductor/fx_passes/joint_graph.py)
    cured_by: [pass constant_fold_uniform_value]
    triggers:
      - {ops: [addr], traits: [extreme]}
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
                      auto tmp1 = static_cast<float>(1.0);
                      auto tmp2 = float(tmp0 * tmp1);
                      out_ptr0[static_cast<int64_t>(0L)] = tmp2;
                  }
              }
          }
          inductor_cpu_integer_div_error_flag = nullptr;
          inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
      }
  - title: addcdiv returns -1, not nan
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
        b: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y = addcdiv(x, a, b, value=0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: .nan
      compiled: -1.0
      float64: .nan
      wrong: 1 of 1
      dynamo_same: false
    first_wrong_stage: inductor
    blame: constant_fold_uniform_value (_inductor/fx_passes/joint_graph.py)
    cured_by: [pass constant_fold_uniform_value]
    triggers:
      - {ops: [addcdiv], traits: []}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          div = torch.ops.aten.div.Tensor(arg1_1, arg2_1)
          full_default = torch.ops.aten.full.default([1], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          return (arg0_1,)
upstream: null
