format: 3
title: split then stack with pre_grad_fusion_options returns its input, not a copy
kind: alias
severity: bug
signature: inductor/patterns of pre_grad_fusion_options/alias
replay: python -m fuzz replay crashes/alias-split-stack-5b19dc.yaml
program:
  inputs:
    x: {dtype: float32, shape: [5], values: [0.0, -1.0, 1.0, -2.0, -3.0]}
  body:
    - y1, y2, y3, y4, y5 = split(x, 1)
    - y6 = stack([y1, y2, y3, y4, y5])
  outputs: [y6]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      split_stack_to_cats_pass: {}}}}
divergence:
  where: y6
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: split_stack_to_cats (_inductor/fx_passes/split_cat.py:2637)
cured_by: [pattern split_stack_to_cats]
diagnoses:
  - release: 2.13.0+cpu
    stage: pattern
    parts: [split_stack_to_cats]
    harm: alias
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, particular sizes, particular values, size 1, size=, sliced, split_size=,
      split_size=1, varied values]
    entry: split_stack_to_cats
    lines: {split_stack_to_cats: [10, 12, 13, 14, 15, 16, 17, 19, 20, 21, 23, 24, 25, 26, 27, 28, 29,
        30, 34, 35, 36, 37], split_stack_to_cats/<genexpr>: [0], update_args_from_split_getitem: [10,
        12, 13, 16, 17]}
triggers:
  - {ops: [split, stack], traits: [pre_grad_fusion_options]}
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
  def forward(self, arg0_1):
      view = torch.ops.aten.reshape.default(arg0_1, [5, 1])
      return (view,)
also_named:
  - inductor/pattern split_stack_to_cats
upstream: null
