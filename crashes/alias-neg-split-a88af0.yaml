format: 3
title: conv2d with groups=2 then neg then split with freezing under no_grad returns outputs that no longer share storage
kind: alias
severity: bug
signature: inductor/graph passes/layout optimisation/alias/freezing,op conv2d,under-no_grad
replay: python -m fuzz replay crashes/alias-neg-split-a88af0.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0,
        0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
    a: {dtype: float32, shape: [2, 1, 2, 2], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
    b: {dtype: float32, shape: [2], values: [1.0, 0.0]}
    c: {dtype: float32, shape: [2, 2, 2, 1], values: [1.0, 0.0, -5.0, -3.0, -4.0, -2.0, -1.0, 2.0]}
  around:
    - no_grad()
  body:
    - y1 = conv2d(x, a, b, groups=2)
    - y2 = neg(c)
    - y3, y4 = split(y2, 1)
  outputs: [y3, y4, y1]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  where: y4
  with: y3
  eager: true
  compiled: false
first_wrong_stage: inductor
blame: layout optimisation (_inductor/graph.py)
cured_by: [feature layout optimisation]
diagnoses:
  - release: 2.16.0+cu132
    stage: graph passes
    parts: [layout optimisation]
    harm: alias
    needs: [freezing, op conv2d, under-no_grad]
    may_need: [dilation=, groups=, op convolution, op neg, op split, output_padding=, padding=, particular
        arguments, particular sizes, particular values, size 1, split_size=, split_size=1, stride=, transposed=False,
      varied values]
triggers:
  - {ops: [conv2d, split], traits: [freezing, under-no_grad]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
      neg = torch.ops.aten.neg.default(arg3_1)
      split = torch.ops.aten.split.Tensor(neg, 1)
      getitem = split[0]
      getitem_1 = split[1]
      inductor_force_stride_order_default = torch.ops.prims.inductor_force_stride_order.default(getitem, (4, 2, 1, 1))
      inductor_force_stride_order_default_1 = torch.ops.prims.inductor_force_stride_order.default(getitem_1, (4, 2, 1, 1))
      convolution = torch.ops.aten.convolution.default(arg0_1, arg1_1, arg2_1, [1, 1], [0, 0], [1, 1], False, [0, 0], 2)
      inductor_force_stride_order_default_2 = torch.ops.prims.inductor_force_stride_order.default(convolution, (2, 1, 1, 1))
      return (inductor_force_stride_order_default, inductor_force_stride_order_default_1, inductor_force_stride_order_default_2)
upstream: null
