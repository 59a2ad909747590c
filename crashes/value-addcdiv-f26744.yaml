format: 2
title: addcdiv returns -1, not nan
kind: value
severity: bug
signature: inductor/pass constant_fold_uniform_value/value/pointwise
replay: python -m fuzz replay crashes/value-addcdiv-f26744.yaml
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
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1):
      div = torch.ops.aten.div.Tensor(arg1_1, arg2_1)
      full_default = torch.ops.aten.full.default([1], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      return (arg0_1,)
upstream: null
