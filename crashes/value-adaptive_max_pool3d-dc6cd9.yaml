format: 2
title: adaptive_max_pool3d on NaN, inf or huge values returns the wrong index
kind: value
severity: bug
signature: inductor/decomposition aten.adaptive_max_pool3d.default/value/extreme
replay: python -m fuzz replay crashes/value-adaptive_max_pool3d-dc6cd9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 8, 1], values: [0.5, 0.5, .nan, 0.5, .nan, 2.0, -0.0, 2.5]}
  body:
    - y1, y2 = adaptive_max_pool3d(x, [1, 1, 1], return_indices=True)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0, 0, 0]
  eager: 4
  compiled: 2
  float64: 4
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: aot_eager_decomp_partition
blame: adaptive_max_pool3d, the decomposition of aten.adaptive_max_pool3d.default (_inductor/decomposition.py)
cured_by: [decomposition aten.adaptive_max_pool3d.default]
triggers:
  - {ops: [adaptive_max_pool3d], traits: [extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      view = torch.ops.aten.view.default(arg0_1, [1, 8])
      argmax = torch.ops.aten.argmax.default(view, -1)
      unsqueeze = torch.ops.aten.unsqueeze.default(argmax, -1)
      unsqueeze_1 = torch.ops.aten.unsqueeze.default(unsqueeze, -1)
      unsqueeze_2 = torch.ops.aten.unsqueeze.default(unsqueeze_1, -1)
      inductor_force_stride_order_1 = torch.ops.prims.inductor_force_stride_order.default(unsqueeze_2, [1, 1, 1, 1])
      return (inductor_force_stride_order_1,)
upstream: null
