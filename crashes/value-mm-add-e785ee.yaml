format: 2
title: mm then add returns 4, not 2
kind: value
severity: bug
signature: inductor/pattern addmm/value
replay: python -m fuzz replay crashes/value-mm-add-e785ee.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
    b: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
  body:
    - y1 = mm(x, a)
    - y2 = add(b, y1, alpha=0.5)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [1, 0]
  eager: 2.0
  compiled: 4.0
  float64: 2.0
  wrong: 3 of 4
  dynamo_same: false
first_wrong_stage: inductor
blame: addmm (_inductor/fx_passes/post_grad.py)
cured_by: [pattern addmm]
triggers:
  - {ops: [mm], traits: [fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1):
      mm = torch.ops.aten.mm.default(arg0_1, arg1_1)
      add = torch.ops.aten.add.Tensor(arg2_1, mm, alpha = 0.5)
      return (add,)
upstream: null
