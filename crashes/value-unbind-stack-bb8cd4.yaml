format: 3
title: unbind then stack with pre_grad_fusion_options returns -3, not 0
kind: value
severity: bug
signature: inductor/pattern unbind_stack_to_slices/value
replay: python -m fuzz replay crashes/value-unbind-stack-bb8cd4.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 3], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
  body:
    - y1, y2, y3 = unbind(x, dim=-1)
    - y4 = stack([y1, y2, y3])
  outputs: [y4]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      unbind_stack_to_slices_pass: {}}}}
divergence:
  where: y4
  element: [0, 1]
  eager: 0.0
  compiled: -3.0
  float64: 0.0
  wrong: 4 of 6
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: unbind_stack_to_slices (_inductor/fx_passes/split_cat.py:2770)
cured_by: [pattern unbind_stack_to_slices]
related:
  - error-unbind-stack-1179c9.yaml
  - error-unbind-stack-f24b6b.yaml
  - stride-unbind-stack-89cc60.yaml
  - alias-split-stack-5b19dc.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [unbind_stack_to_slices]
    harm: result
    needs: [pre_grad_fusion_options]
    may_need: [particular sizes, size=, strided]
    entry: unbind_stack_to_slices
    lines: {reshape_cat_node: [8, 11, 12, 13, 14, 15, 17, 18, 19, 21, 22, 26, 27, 28, 30, 31, 33], unbind_stack_to_slices: [
        10, 11, 13, 14, 15, 16, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 30, 33, 34, 35, 36], unbind_stack_to_slices/<genexpr>: [
        0], update_args_from_unbind_getitem: [10, 11, 12, 14, 15, 16, 17, 18, 19, 21, 22, 24, 25], update_args_from_unbind_getitem/<listcomp>: [
        0]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [unbind_stack_to_slices]
    harm: result
    needs: [pre_grad_fusion_options]
    may_need: [particular sizes, size=, strided]
    entry: unbind_stack_to_slices
    lines: {reshape_cat_node: [8, 11, 12, 13, 14, 15, 17, 18, 19, 21, 22, 26, 27, 28, 30, 31, 33], unbind_stack_to_slices: [
        10, 11, 13, 14, 15, 16, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 30, 33, 34, 35, 36], unbind_stack_to_slices/<genexpr>: [
        0], update_args_from_unbind_getitem: [10, 11, 12, 14, 15, 16, 17, 18, 19, 21, 22, 24, 25], update_args_from_unbind_getitem/<listcomp>: [
        0]}
triggers:
  - {ops: [stack, unbind], traits: [pre_grad_fusion_options, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      permute = torch.ops.aten.permute.default(arg0_1, [1, 0])
      clone = torch.ops.aten.clone.default(permute, memory_format = torch.contiguous_format)
      view = torch.ops.aten.reshape.default(clone, [6])
      view_1 = torch.ops.aten.reshape.default(view, [2, 3])
      permute_1 = torch.ops.aten.permute.default(view_1, [1, 0])
      return (permute_1,)
other_programs:
  - title: unbind then stack with pre_grad_fusion_options returns 0, not -1
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
      body:
        - y1, y2 = unbind(x)
        - y3 = stack([y1, y2], dim=-2)
      outputs: [y3]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          unbind_stack_to_slices_pass: {}}}}
    divergence:
      where: y3
      element: [0, 1, 0]
      eager: -1.0
      compiled: 0.0
      float64: -1.0
      wrong: 4 of 8
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: unbind_stack_to_slices (_inductor/fx_passes/split_cat.py:2770)
    cured_by: [pattern unbind_stack_to_slices]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [unbind_stack_to_slices]
        harm: result
        needs: [pre_grad_fusion_options]
        may_need: [particular sizes, size=, sliced]
        entry: unbind_stack_to_slices
        lines: {reshape_cat_node: [11, 12, 13, 14, 15, 17, 18, 19, 21, 22], reshape_cat_node_to_stack: [
            12, 13, 14, 15, 17, 18, 19, 21, 22, 23, 25, 26, 27, 28, 30, 31, 32, 34, 35], unbind_stack_to_slices: [
            10, 11, 13, 14, 15, 16, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 30, 33, 34, 35, 36], unbind_stack_to_slices/<genexpr>: [
            0], update_args_from_unbind_getitem: [10, 11, 12, 14, 15, 16, 17, 18, 19, 21, 22, 24, 25],
          update_args_from_unbind_getitem/<listcomp>: [0]}
      - release: 2.13.0+cpu
        stage: pattern
        parts: [unbind_stack_to_slices]
        harm: result
        needs: [pre_grad_fusion_options]
        may_need: [particular sizes, size=, sliced]
        entry: unbind_stack_to_slices
        lines: {reshape_cat_node: [11, 12, 13, 14, 15, 17, 18, 19, 21, 22], reshape_cat_node_to_stack: [
            12, 13, 14, 15, 17, 18, 19, 21, 22, 23, 25, 26, 27, 28, 30, 31, 32, 34, 35], unbind_stack_to_slices: [
            10, 11, 13, 14, 15, 16, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 30, 33, 34, 35, 36], unbind_stack_to_slices/<genexpr>: [
            0], update_args_from_unbind_getitem: [10, 11, 12, 14, 15, 16, 17, 18, 19, 21, 22, 24, 25],
          update_args_from_unbind_getitem/<listcomp>: [0]}
    triggers:
      - {ops: [stack, unbind], traits: [pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1):
          permute = torch.ops.aten.permute.default(arg0_1, [1, 0, 2])
          clone = torch.ops.aten.clone.default(permute, memory_format = torch.contiguous_format)
          permute_1 = torch.ops.aten.permute.default(clone, [1, 0, 2])
          return (permute_1,)
upstream: null
