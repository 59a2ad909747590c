format: 3
title: split then reshape then stack with pre_grad_fusion_options returns -2, not -1
kind: value
severity: bug
signature: inductor/pattern/move_reshape_out_of_split_stack/result/dim=negative,pre_grad_fusion_options
replay: python -m fuzz replay crashes/value-reshape-stack-a4ca68.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  body:
    - y1, = split(x, 5)
    - y2 = reshape(y1, [-1, 2])
    - y3 = stack([y2], dim=-2)
  outputs: [y3]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      move_reshape_out_of_split_stack_pass: {}}}}
divergence:
  where: y3
  element: [0, 0, 1]
  eager: -1.0
  compiled: -2.0
  float64: -1.0
  wrong: 2 of 4
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: convert_reshape_cat_arg_to_stack (_inductor/fx_passes/split_cat.py:2624)
cured_by: [pattern move_reshape_out_of_split_stack]
related:
  - error-reshape-stack-84f6fe.yaml
  - error-reshape-stack-ba5be8.yaml
  - error-reshape-stack-ebd7c0.yaml
  - alias-split-stack-5b19dc.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [move_reshape_out_of_split_stack]
    harm: result
    needs: [dim=negative, pre_grad_fusion_options]
    may_need: [particular arguments, size=, size=negative, split_size=]
    entry: move_reshape_out_of_split_stack
    lines: {convert_reshape_cat_arg_to_stack: [11, 12, 13, 14, 16, 17, 18, 20, 21]}
triggers:
  - {ops: [reshape, split, stack], traits: [pre_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [2])
      getitem = split_with_sizes[0]
      permute = torch.ops.aten.permute.default(getitem, [1, 0])
      view = torch.ops.aten.reshape.default(permute, [2, 1, 2])
      return (view,)
upstream: null
