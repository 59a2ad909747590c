format: 2
title: mm then div with enable_linear_binary_folding with freezing in a module returns nan, not inf
kind: value
severity: bug
signature: inductor/pattern folded_op/value/extreme
replay: python -m fuzz replay crashes/value-mm-div-974f9a.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3], values: [-2.0, 2.0, 0.0, -3.0, 3.0, -1.0, -4.0, 1.0, -5.0]}
    a: {dtype: float32, shape: [3, 1], held: buffer, values: [-1.0, 1.0, 0.0]}
  around:
    - no_grad()
  body:
    - y1 = mm(x, a)
    - y2 = div(y1, 0.0)
  outputs: [y2]
compile: {backend: inductor, device: cpu, options: {freezing: true, enable_linear_binary_folding: true}}
divergence:
  where: y2
  element: [0, 0]
  eager: .inf
  compiled: .nan
  float64: .inf
  wrong: 3 of 3
  dynamo_same: false
first_wrong_stage: inductor
blame: binary_folding_init (_inductor/fx_passes/binary_folding.py)
cured_by: [pattern folded_op]
triggers:
  - {ops: [div, mm], traits: [enable_linear_binary_folding, freezing, fused, module, under-no_grad]}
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
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg1_1):
      permute_default = self._frozen_param2
      _mkl_reorder_linear_weight = self._frozen_param3
      _mkl_linear = torch.ops.mkl._mkl_linear(arg1_1, _mkl_reorder_linear_weight, permute_default, None, 3)
      return (_mkl_linear,)
also_named:
  - inductor/pattern folded_op/value
upstream: null
