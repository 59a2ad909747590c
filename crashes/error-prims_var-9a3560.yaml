format: 3
title: 'prims_var raises TypeError: var_ takes from to positional arguments but were given'
kind: error
severity: bug
reason: 'TypeError: var_ takes from N to N positional arguments but N were given in lowering.wrapped < graph.call_function'
signature: 'inductor/lowering prims.var.default/error/TypeError: var_ takes from N to N positional arguments but N were in lowering'
replay: python -m fuzz replay crashes/error-prims_var-9a3560.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 1, 1, 1], values: [-1.0]}
  body:
    - y = prims_var(x, [0, 1, 2, 3, 4], 1)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: var_() takes from 1 to 2 positional arguments but 3 were given
  frames: [lowering.wrapped, graph.call_function]
  exception: TypeError
  raised_in: wrapped (_inductor/lowering.py)
first_wrong_stage: inductor
blame: var_, in the lowering of prims.var.default (_inductor/lowering.py)
cured_by: [lowering prims.var.default]
diagnoses:
  - release: 2.13.0+cpu
    stage: lowering
    parts: [prims.var]
    harm: error
    words: 'TypeError: var_ takes from N to N positional arguments but N were in lowering'
    gist: var_ takes from N to N positional arguments but N were given
    may_need: [correction=, particular arguments]
triggers:
  - {ops: [prims_var], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      var = torch.ops.prims.var.default(arg0_1, [0, 1, 2, 3, 4], 1.0)
      return (var,)
upstream: null
