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
also_named:
  - inductor/pattern/move_reshape_out_of_split_stack/result/pre_grad_fusion_options
other_programs:
  - title: reshape then reshape then stack with pre_grad_fusion_options returns -2, not -1
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
      body:
        - y1, y2 = split(x, 1)
        - y3 = reshape(y1, [-1, 2])
        - y4 = reshape(y2, [1, -1])
        - y5 = stack([y3, y4], dim=1)
      outputs: [y5]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          move_reshape_out_of_split_stack_pass: {}}}}
    divergence:
      where: y5
      element: [0, 0, 1]
      eager: -1.0
      compiled: -2.0
      float64: -1.0
      wrong: 2 of 4
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: move_reshape_out_of_split_stack (_inductor/fx_passes/split_cat.py:2888)
    cured_by: [pattern move_reshape_out_of_split_stack]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [move_reshape_out_of_split_stack]
        harm: result
        needs: [pre_grad_fusion_options]
        may_need: [particular arguments, particular sizes, size 1, size=, size=negative, sliced, split_size=,
          split_size=1]
        entry: move_reshape_out_of_split_stack
        lines: {convert_reshape_cat_arg_to_stack: [11, 12, 13, 14, 16, 17, 18, 20, 21], move_reshape_out_of_split_stack: [
            10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 22, 23, 24, 25, 26, 29, 30, 31, 32, 33, 34, 35, 36,
            40, 41, 42, 43, 44, 45, 46, 47, 49, 51, 53, 54, 55, 56], move_reshape_out_of_split_stack/<genexpr>: [
            0], move_reshape_out_of_split_stack/<listcomp>: [0], update_args_from_split_getitem: [10,
            12, 13, 16, 17]}
    triggers:
      - {ops: [reshape, split, stack], traits: [pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1):
          permute = torch.ops.aten.permute.default(arg0_1, [1, 0])
          view = torch.ops.aten.reshape.default(permute, [1, 2, 2])
          return (view,)
upstream: null
# This join is model-labelled.
same_as: [inductor/pattern/move_reshape_out_of_split_stack/result/pre_grad_fusion_options]
