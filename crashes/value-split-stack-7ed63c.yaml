format: 3
title: split then stack with pre_grad_fusion_options returns -4, not -3
kind: value
severity: bug
signature: inductor/pattern/split_stack_to_cats/result/pre_grad_fusion_options
replay: python -m fuzz replay crashes/value-split-stack-7ed63c.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  body:
    - y1, y2 = split(x, [1, 1], dim=2)
    - y3 = stack([y2])
  outputs: [y3]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      split_stack_to_cats_pass: {}}}}
divergence:
  where: y3
  element: [0, 0, 1, 0]
  eager: -3.0
  compiled: -4.0
  float64: -3.0
  wrong: 2 of 4
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: split_stack_to_cats (_inductor/fx_passes/split_cat.py:2698)
cured_by: [pattern split_stack_to_cats]
related:
  - alias-split-stack-5b19dc.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [split_stack_to_cats]
    harm: result
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, particular sizes, size 1, size=, split_sizes=, strided]
    entry: split_stack_to_cats
    lines: {reshape_cat_node_to_stack: [12, 13, 14, 15, 17, 18, 19, 21, 22, 23, 25, 26, 27, 28, 30, 31,
        32, 34, 35], split_stack_to_cats: [10, 12, 13, 14, 15, 16, 17, 19, 20, 21, 23, 24, 25, 26, 27,
        28, 29, 30, 34, 35, 36, 37], split_stack_to_cats/<genexpr>: [0]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [split_stack_to_cats]
    harm: result
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, particular sizes, size 1, size=, split_sizes=, strided]
    entry: split_stack_to_cats
    lines: {reshape_cat_node_to_stack: [12, 13, 14, 15, 17, 18, 19, 21, 22, 23, 25, 26, 27, 28, 30, 31,
        32, 34, 35], split_stack_to_cats: [10, 12, 13, 14, 15, 16, 17, 19, 20, 21, 23, 24, 25, 26, 27,
        28, 29, 30, 34, 35, 36, 37], split_stack_to_cats/<genexpr>: [0]}
triggers:
  - {ops: [split, stack], traits: [pre_grad_fusion_options, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [1, 1], 2)
      getitem_1 = split_with_sizes[1]
      view = torch.ops.aten.reshape.default(getitem_1, [2, 2, 1, 1])
      permute = torch.ops.aten.permute.default(view, [2, 1, 0, 3])
      return (permute,)
upstream: null
