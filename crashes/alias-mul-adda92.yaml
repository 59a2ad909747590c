format: 2
title: mul with 1 returns its input, not a copy
kind: alias
severity: bug
signature: inductor/pass remove_no_ops/alias
replay: python -m fuzz replay crashes/alias-mul-adda92.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y = mul(x, 1.0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: remove_no_ops (_inductor/fx_passes/joint_graph.py)
cured_by: [pass remove_no_ops]
triggers:
  - {ops: [mul], traits: []}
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
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
also_named:
  - inductor/lowering/alias/addcdiv
  - inductor/lowering/alias/mul
  - inductor/lowering/alias/mul/fused
  - inductor/lowering/alias/zero_/fused
  - triton-interpreter/lowering/alias/add
  - triton-interpreter/lowering/alias/mul/fused
other_programs:
  - title: add with 0 returns its input, not a copy (interpreted)
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
      body:
        - y = add(x, 0)
      outputs: [y]
    compile: {backend: triton-interpreter, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: triton-interpreter
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py)
    cured_by: [pass remove_no_ops]
    triggers:
      - {ops: [add], traits: []}
  - title: addcdiv returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [1], values: [-1.0]}
        x: {dtype: float32, shape: [1], values: [0.0]}
        b: {dtype: float32, shape: [1], values: [1.0]}
      body:
        - y = addcdiv(x, a, b, value=0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py)
    cured_by: [pass remove_no_ops]
    triggers:
      - {ops: [addcdiv], traits: []}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          div = torch.ops.aten.div.Tensor(arg1_1, arg2_1)
          full_default = torch.ops.aten.full.default([1], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          return (arg0_1,)
  - title: full then mul returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1], values: [-1.0]}
      body:
        - y1 = full([1, 1], 1.0)
        - y2 = mul(y1, x)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py)
    cured_by: [pass remove_no_ops]
    triggers:
      - {ops: [add, full], traits: [fused]}
      - {ops: [div], traits: [fused]}
      - {ops: [mul, ones], traits: [fused]}
      - {ops: [mul], traits: [fused]}
      - {ops: [sub, zeros], traits: [fused]}
    generated: |-
      def forward(self, arg0_1):
          full_default = torch.ops.aten.full.default([1, 1], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          return (arg0_1,)
  - title: full then mul returns its input, not a copy (interpreted)
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
      body:
        - y1 = full([1], 1.0)
        - y2 = mul(x, y1)
      outputs: [y2]
    compile: {backend: triton-interpreter, device: cpu}
    divergence:
      where: y2
      with: x
      eager: false
      compiled: true
    first_wrong_stage: triton-interpreter
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py)
    cured_by: [pass remove_no_ops]
    triggers:
      - {ops: [add, full], traits: [fused]}
      - {ops: [mul], traits: [fused]}
    generated: |-
      def forward(self, arg0_1):
          full_default = torch.ops.aten.full.default([1], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          return (arg0_1,)
  - title: zero_ then add returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - zero_(x)
        - y = add(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: a
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_no_ops (_inductor/fx_passes/joint_graph.py)
    cured_by: [pass remove_no_ops]
    triggers:
      - {ops: [zero_], traits: [fused]}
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
upstream: null
