format: 2
title: adaptive_max_pool2d on NaN, inf or huge values returns the wrong index
kind: value
severity: bug
signature: inductor/decomposition aten.adaptive_max_pool2d.default/value/extreme
replay: python -m fuzz replay crashes/value-adaptive_max_pool2d-6aa0d6.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 1, 2], values: [.nan, .nan, .nan, .nan]}
  body:
    - y1, y2 = adaptive_max_pool2d(x, [1, 1], return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0, 0]
  eager: 1
  compiled: 0
  float64: 1
  wrong: 2 of 2
  dynamo_same: false
first_wrong_stage: aot_eager_decomp_partition
blame: adaptive_max_pool2d, the decomposition of aten.adaptive_max_pool2d.default (_decomp/decompositions.py)
cured_by: [decomposition aten.adaptive_max_pool2d.default]
triggers:
  - {ops: [adaptive_max_pool], traits: [extreme]}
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
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      view = torch.ops.aten.view.default(arg0_1, [2, 2])
      argmax = torch.ops.aten.argmax.default(view, -1)
      unsqueeze = torch.ops.aten.unsqueeze.default(argmax, -1)
      unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, -1)
      return (unsqueeze_1,)
also_named:
  - inductor/decomposition/value/adaptive_max_pool/extreme
other_programs:
  - title: adaptive_max_pool2d returns 0 where eager has 1
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 1, 2], values: [.nan, .nan, .nan, .nan]}
      body:
        - y1, y2 = adaptive_max_pool2d(x, [1, 1], return_indices=True)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      element: [0, 0, 0]
      eager: 1
      compiled: 0
      float64: 1
      wrong: 2 of 2
      dynamo_same: false
    first_wrong_stage: aot_eager_decomp_partition
    blame: 'decomposition: <OpOverload(op=''aten.adaptive_max_pool2d'', overload=''default'')>'
    triggers:
      - {ops: [adaptive_max_pool], traits: [extreme]}
upstream: null
