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
blame: normalize_split_base (_inductor/fx_passes/split_cat.py:219)
cured_by: [pattern normalize_split_default]
related:
  - error-reshape-stack-84f6fe.yaml
  - error-reshape-stack-ba5be8.yaml
  - error-reshape-stack-ebd7c0.yaml
  - error-unbind-cat-10523c.yaml
  - error-unbind-stack-1179c9.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [normalize_split_default]
    harm: alias
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, particular sizes, particular values, size 1, size=, sliced, split_size=,
      split_size=1, varied values]
    entry: normalize_split_default
    lines: {normalize_split_base: [10, 11, 12, 13, 16, 19, 23, 25, 28, 31, 32, 34, 40, 41, 42, 43, 44,
        46, 47, 48, 49], normalize_split_base/<genexpr>: [0], normalize_split_base/<listcomp>: [0], normalize_split_default: [
        9]}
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
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, arg0_1):
      view = torch.ops.aten.view.default(arg0_1, [5, 1])
      return (view,)
also_named:
  - inductor/pattern split_stack_to_cats
  - inductor/pattern/merge_getitem_cat/alias/pre_grad_fusion_options
  - inductor/pattern/merge_unbind_stack/alias/pre_grad_fusion_options
  - inductor/pattern/merge_unbind_stack/requires_grad but no grad_fn in place of a gradient/pre_grad_fusion_options
  - inductor/pattern/merge_unbind_stack/stride/pre_grad_fusion_options
  - inductor/pattern/move_reshape_out_of_split_stack/alias/pre_grad_fusion_options
  - inductor/pattern/mutate_cat_node/alias/pre_grad_fusion_options
  - inductor/pattern/simplify_split_cat/alias/pre_grad_fusion_options
  - inductor/pattern/simplify_split_cat/result/pre_grad_fusion_options
  - inductor/pattern/split_cat_to_slices/alias/pre_grad_fusion_options
  - inductor/pattern/split_stack_to_cats/stride/pre_grad_fusion_options
  - inductor/pattern/unbind_cat_to_view/alias/pre_grad_fusion_options
  - inductor/pattern/unbind_cat_to_view/alias/pre_grad_fusion_options,strided
  - inductor/pattern/unbind_stack_to_slices/alias/particular arguments,pre_grad_fusion_options
  - inductor/pattern/unbind_stack_to_slices/alias/pre_grad_fusion_options
other_programs:
  - title: split then cat with pre_grad_fusion_options returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
      body:
        - y1, = split(x, 1)
        - y2 = cat([y1])
      outputs: [y2]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          split_cat_to_slices_pass: {}}}}
    divergence:
      where: y2
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: split_cat_to_slices (_inductor/fx_passes/split_cat.py:2450)
    cured_by: [pattern split_cat_to_slices]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [split_cat_to_slices]
        harm: alias
        needs: [pre_grad_fusion_options]
        may_need: [particular sizes, particular values, size 1, split_size=, varied values]
        entry: split_cat_to_slices
        lines: {split_cat_to_slices: [10, 12, 13, 14, 18, 19, 20, 21, 22, 24, 25, 26, 28, 29, 30, 31,
            32, 33, 34, 35, 39, 40, 42, 43, 44, 45, 46], split_cat_to_slices/<genexpr>: [0], split_cat_to_slices/<listcomp>: [
            0]}
      - release: 2.13.0+cpu
        stage: pattern
        parts: [split_cat_to_slices]
        harm: alias
        needs: [pre_grad_fusion_options]
        may_need: [particular sizes, particular values, size 1, split_size=, varied values]
        entry: split_cat_to_slices
        lines: {split_cat_to_slices: [10, 12, 13, 14, 18, 19, 20, 21, 22, 24, 25, 26, 28, 29, 30, 31,
            32, 33, 34, 35, 39, 40, 42, 43, 44, 45, 46], split_cat_to_slices/<genexpr>: [0], split_cat_to_slices/<listcomp>: [
            0]}
    triggers:
      - {ops: [cat, split], traits: [pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1):
          split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [1])
          getitem = split_with_sizes[0]
          return (getitem,)
  - title: split then stack with pre_grad_fusion_options returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [6], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
      body:
        - y1, y2 = split(x, [3, 3])
        - y3 = stack([y1, y2])
      outputs: [y3]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          split_cat_pass: {}}}}
    divergence:
      where: y3
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    diagnoses:
      - release: 2.16.0+cu132
        stage: layouts
        harm: alias
        needs: [op split, op stack, pre_grad_fusion_options]
        may_need: [op cat, op split_with_sizes, op view, particular arguments, particular sizes, particular
            values, size=, sliced, split_sizes=, varied values]
      - release: 2.13.0+cpu
        stage: pattern
        parts: [simplify_split_cat]
        harm: alias
        needs: [pre_grad_fusion_options]
        may_need: [particular arguments, particular sizes, particular values, size=, sliced, split_sizes=,
          varied values]
        entry: simplify_split_cat
        lines: {SplitCatSimplifier.erase_old_nodes: [6, 7, 8, 9, 10, 12, 13, 14, 15, 16], SplitCatSimplifier.fill_gaps: [
            1, 2, 3, 4, 6, 7, 8, 10], SplitCatSimplifier.get_merged_user_inputs: [3, 4, 5, 6, 7, 11, 12],
          SplitCatSimplifier.get_simplified_split_ranges: [6, 7, 8, 10, 11, 12, 15, 16, 20, 21, 23, 24,
            26], SplitCatSimplifier.get_simplified_split_ranges/<genexpr>: [0], SplitCatSimplifier.get_simplified_split_ranges/<listcomp>: [
            0], SplitCatSimplifier.get_transform_params: [11, 12, 13, 15, 16, 20, 21, 22, 23, 26, 28,
            30, 31, 34, 37, 38, 39, 40, 42, 43, 51, 52], SplitCatSimplifier.get_user_input_list: [9, 10,
            11, 12, 15], SplitCatSimplifier.has_non_overlapping_ranges: [1, 4], SplitCatSimplifier.merge_consecutive_inputs: [
            9, 10, 12, 13, 14, 15, 16, 17, 26, 27, 28], SplitCatSimplifier.replace_cat: [8, 9, 10, 11,
            12, 14, 27, 28, 30, 31, 32, 34, 35, 38, 42, 43, 44, 45, 46, 47, 48, 56, 77, 79, 80, 81, 83,
            84, 85, 87, 97, 107, 108, 110, 112, 125, 126, 138, 139, 140, 144, 158, 159], SplitCatSimplifier.replace_split: [
            14, 15, 16, 17, 45, 46, 47, 48, 49, 50, 52, 54, 55, 56, 57, 58, 65, 66], SplitCatSimplifier.simplify: [
            7, 10, 13, 14, 16, 18, 19, 21, 25, 26, 28, 29, 30, 31, 32, 33, 35, 36], simplify_split_cat: [
            28, 30, 32], simplify_split_cat/<genexpr>: [0]}
    triggers:
      - {ops: [split, stack], traits: [pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1):
          view = torch.ops.aten.view.default(arg0_1, [2, 3])
          return (view,)
  - title: unbind then stack with pre_grad_fusion_options returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [5], values: [0.0, -1.0, 1.0, -2.0, -3.0]}
      body:
        - y1, y2, y3, y4, y5 = unbind(x)
        - y6 = stack([y1, y2, y3, y4, y5])
      outputs: [y6]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          unbind_stack_pass: {}}}}
    divergence:
      where: y6
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: SplitCatSimplifier.replace_cat (_inductor/fx_passes/split_cat.py:1138)
    cured_by: [pattern merge_unbind_stack]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [merge_unbind_stack]
        harm: alias
        needs: [pre_grad_fusion_options]
        may_need: [0-d, particular sizes, particular values, size 1, sliced, varied values]
        entry: merge_unbind_stack
        lines: {SplitCatSimplifier.erase_old_nodes: [6, 7, 8, 9, 10, 12, 13, 14, 15, 16], SplitCatSimplifier.fill_gaps: [
            1, 2, 3, 4, 6, 7, 8, 10], SplitCatSimplifier.get_merged_user_inputs: [3, 4, 5, 6, 7, 11, 12],
          SplitCatSimplifier.get_simplified_split_ranges: [6, 7, 8, 10, 11, 12, 15, 16, 20, 21, 23, 24,
            26], SplitCatSimplifier.get_simplified_split_ranges/<genexpr>: [0], SplitCatSimplifier.get_simplified_split_ranges/<listcomp>: [
            0], SplitCatSimplifier.get_user_input_list: [9, 10, 11, 12, 15], SplitCatSimplifier.has_non_overlapping_ranges: [
            1, 4], SplitCatSimplifier.merge_consecutive_inputs: [9, 10, 12, 13, 14, 15, 16, 17, 26, 27,
            28], SplitCatSimplifier.replace_cat: [8, 9, 10, 11, 12, 14, 27, 28, 30, 31, 32, 34, 35, 38,
            42, 43, 44, 45, 46, 47, 48, 56, 77, 87, 97, 107, 108, 110, 112, 125, 126, 138, 139, 140, 144,
            158, 159], SplitCatSimplifier.replace_split: [14, 15, 16, 17, 45, 46, 47, 48, 49, 50, 52,
            54, 55, 56, 57, 58, 65, 66], SplitCatSimplifier.simplify: [7, 10, 13, 14, 16, 18, 19, 21,
            25, 26, 28, 29, 30, 31, 32, 33, 35, 36], UnbindCatRemover.get_simplified_split_ranges: [6,
            7, 9, 11], UnbindCatRemover.get_transform_params: [27, 28, 29, 30, 31, 32, 33, 35, 36, 38,
            39, 41, 42, 50, 51], UnbindCatRemover.remove_unbind: [5, 9, 10, 11, 12, 14, 15, 17], UnbindCatRemover.remove_unbind/<listcomp>: [
            0], merge_unbind_stack: [17, 18], merge_unbind_stack/<genexpr>: [0]}
      - release: 2.13.0+cpu
        stage: pattern
        parts: [merge_unbind_stack]
        harm: alias
        needs: [pre_grad_fusion_options]
        may_need: [0-d, particular sizes, particular values, size 1, sliced, varied values]
        entry: merge_unbind_stack
        lines: {SplitCatSimplifier.erase_old_nodes: [6, 7, 8, 9, 10, 12, 13, 14, 15, 16], SplitCatSimplifier.fill_gaps: [
            1, 2, 3, 4, 6, 7, 8, 10], SplitCatSimplifier.get_merged_user_inputs: [3, 4, 5, 6, 7, 11, 12],
          SplitCatSimplifier.get_simplified_split_ranges: [6, 7, 8, 10, 11, 12, 15, 16, 20, 21, 23, 24,
            26], SplitCatSimplifier.get_simplified_split_ranges/<genexpr>: [0], SplitCatSimplifier.get_simplified_split_ranges/<listcomp>: [
            0], SplitCatSimplifier.get_user_input_list: [9, 10, 11, 12, 15], SplitCatSimplifier.has_non_overlapping_ranges: [
            1, 4], SplitCatSimplifier.merge_consecutive_inputs: [9, 10, 12, 13, 14, 15, 16, 17, 26, 27,
            28], SplitCatSimplifier.replace_cat: [8, 9, 10, 11, 12, 14, 27, 28, 30, 31, 32, 34, 35, 38,
            42, 43, 44, 45, 46, 47, 48, 56, 77, 87, 97, 107, 108, 110, 112, 125, 126, 138, 139, 140, 144,
            158, 159], SplitCatSimplifier.replace_split: [14, 15, 16, 17, 45, 46, 47, 48, 49, 50, 52,
            54, 55, 56, 57, 58, 65, 66], SplitCatSimplifier.simplify: [7, 10, 13, 14, 16, 18, 19, 21,
            25, 26, 28, 29, 30, 31, 32, 33, 35, 36], UnbindCatRemover.get_simplified_split_ranges: [6,
            7, 9, 11], UnbindCatRemover.get_transform_params: [27, 28, 29, 30, 31, 32, 33, 35, 36, 38,
            39, 41, 42, 50, 51], UnbindCatRemover.remove_unbind: [5, 9, 10, 11, 12, 14, 15, 17], UnbindCatRemover.remove_unbind/<listcomp>: [
            0], merge_unbind_stack: [17, 18], merge_unbind_stack/<genexpr>: [0]}
    triggers:
      - {ops: [stack, unbind], traits: [pre_grad_fusion_options]}
  - title: unbind then stack with pre_grad_fusion_options returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [5, 5], values: [2.0, -10.0, -1.0, -6.0, 7.0, -8.0, -11.0, 11.0, -5.0,
            -2.0, -9.0, -4.0, 1.0, 10.0, 8.0, 0.0, -12.0, -7.0, 5.0, -13.0, 9.0, 6.0, -3.0, 3.0, 4.0]}
      body:
        - y1, y2, y3, y4, y5 = unbind(x)
        - y6 = stack([y1, y2, y3, y4, y5])
      outputs: [y6]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          unbind_stack_to_slices_pass: {}}}}
    divergence:
      where: y6
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: unbind_stack_to_slices (_inductor/fx_passes/split_cat.py:2770)
    cured_by: [pattern unbind_stack_to_slices]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [unbind_stack_to_slices]
        harm: alias
        needs: [pre_grad_fusion_options]
        may_need: [particular sizes, particular values, size=, sliced, varied values]
        entry: unbind_stack_to_slices
        lines: {reshape_cat_node: [8, 25, 26, 27, 28, 30, 31, 33], unbind_stack_to_slices: [10, 11, 13,
            14, 15, 16, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 30, 33, 34, 35, 36], unbind_stack_to_slices/<genexpr>: [
            0], update_args_from_unbind_getitem: [10, 11, 12, 14, 15, 16, 17, 18, 19, 21, 22, 24, 25],
          update_args_from_unbind_getitem/<listcomp>: [0]}
      - release: 2.13.0+cpu
        stage: pattern
        parts: [unbind_stack_to_slices]
        harm: alias
        needs: [pre_grad_fusion_options]
        may_need: [particular sizes, particular values, size=, sliced, varied values]
        entry: unbind_stack_to_slices
        lines: {reshape_cat_node: [8, 25, 26, 27, 28, 30, 31, 33], unbind_stack_to_slices: [10, 11, 13,
            14, 15, 16, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 30, 33, 34, 35, 36], unbind_stack_to_slices/<genexpr>: [
            0], update_args_from_unbind_getitem: [10, 11, 12, 14, 15, 16, 17, 18, 19, 21, 22, 24, 25],
          update_args_from_unbind_getitem/<listcomp>: [0]}
    triggers:
      - {ops: [stack, unbind], traits: [pre_grad_fusion_options]}
  - title: split then cat with pre_grad_fusion_options returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
      body:
        - y1, y2 = split(x, [0, 1])
        - y3 = cat([y2])
      outputs: [y3]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          mutate_cat_pass: {}}}}
    divergence:
      where: y3
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: mutate_cat_node (_inductor/fx_passes/split_cat.py:1690)
    cured_by: [pattern mutate_cat_node]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [mutate_cat_node]
        harm: alias
        needs: [pre_grad_fusion_options]
        may_need: [particular arguments, particular values, split_sizes=, varied values]
        entry: mutate_cat_node
        lines: {has_same_parent_node: [2, 3, 4, 6, 7, 11], mutate_cat_node: [10, 12, 13, 14, 17, 18, 19,
            20, 23, 26, 27, 28, 29, 32, 35, 42, 44, 45, 46, 48, 49, 50, 52, 53, 54, 57, 58, 59, 60, 61,
            63, 64, 67, 68], mutate_cat_node/<genexpr>: [0]}
      - release: 2.13.0+cpu
        stage: pattern
        parts: [mutate_cat_node]
        harm: alias
        needs: [pre_grad_fusion_options]
        may_need: [particular arguments, particular values, split_sizes=, varied values]
        entry: mutate_cat_node
        lines: {has_same_parent_node: [2, 3, 4, 6, 7, 11], mutate_cat_node: [10, 12, 13, 14, 17, 18, 19,
            20, 23, 26, 27, 28, 29, 32, 35, 42, 44, 45, 46, 48, 49, 50, 52, 53, 54, 57, 58, 59, 60, 61,
            63, 64, 67, 68], mutate_cat_node/<genexpr>: [0]}
    triggers:
      - {ops: [cat, split], traits: [pre_grad_fusion_options]}
  - title: unbind then cat with pre_grad_fusion_options returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [3, 1], values: [0.0, -1.0, -2.0]}
      body:
        - y1, y2, y3 = unbind(x)
        - y4 = cat([y1, y2, y3])
      outputs: [y4]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          unbind_cat_to_view_pass: {}}}}
    divergence:
      where: y4
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: unbind_cat_to_view (_inductor/fx_passes/split_cat.py:2527)
    cured_by: [pattern unbind_cat_to_view]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [unbind_cat_to_view]
        harm: alias
        needs: [pre_grad_fusion_options]
        may_need: [particular sizes, particular values, sliced, varied values]
        entry: unbind_cat_to_view
        lines: {reshape_cat_node: [8, 25, 26, 27, 28, 30, 31, 33], unbind_cat_to_view: [10, 11, 13, 14,
            15, 16, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 33, 34, 36, 37, 38, 39, 40], unbind_cat_to_view/<genexpr>: [
            0], update_args_from_unbind_getitem: [10, 11, 12, 14, 15, 16, 17, 18, 19, 21, 22, 24, 25],
          update_args_from_unbind_getitem/<listcomp>: [0]}
    triggers:
      - {ops: [cat, unbind], traits: [pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1):
          view = torch.ops.aten.reshape.default(arg0_1, [3])
          return (view,)
  - title: split then reshape then stack with pre_grad_fusion_options returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
      body:
        - y1, = split(x, 1)
        - y2 = reshape(y1, [1, 1, 1, -1])
        - y3 = stack([y2])
      outputs: [y3]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          move_reshape_out_of_split_stack_pass: {}}}}
    divergence:
      where: y3
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: move_reshape_out_of_split_stack (_inductor/fx_passes/split_cat.py:2888)
    cured_by: [pattern move_reshape_out_of_split_stack]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [move_reshape_out_of_split_stack]
        harm: alias
        needs: [pre_grad_fusion_options]
        may_need: [particular arguments, particular sizes, particular values, size 1, size=, size=negative,
          split_size=, varied values]
        entry: move_reshape_out_of_split_stack
        lines: {convert_reshape_cat_arg_to_stack: [9, 10, 24, 25, 26, 27, 29, 30, 31, 33], move_reshape_out_of_split_stack: [
            10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 22, 23, 24, 25, 26, 29, 30, 31, 32, 33, 34, 35, 36,
            40, 41, 42, 43, 44, 45, 46, 47, 49, 51, 53, 54, 55, 56], move_reshape_out_of_split_stack/<genexpr>: [
            0], move_reshape_out_of_split_stack/<listcomp>: [0]}
    triggers:
      - {ops: [reshape, split, stack], traits: [pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1):
          split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [1])
          getitem = split_with_sizes[0]
          view = torch.ops.aten.reshape.default(getitem, [1, 1, 1, 1, 1])
          return (view,)
  - title: split then cat with pre_grad_fusion_options returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
      body:
        - y1, y2 = split(x, [0, 1])
        - y3 = cat([y1, y2])
      outputs: [y3]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          merge_getitem_cat_pass: {}}}}
    divergence:
      where: y3
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: merge_getitem_cat (_inductor/fx_passes/split_cat.py:1601)
    cured_by: [pattern merge_getitem_cat]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [merge_getitem_cat]
        harm: alias
        needs: [pre_grad_fusion_options]
        may_need: [empty, particular arguments, particular values, sliced, split_sizes=, varied values]
        entry: merge_getitem_cat
        lines: {has_same_parent_node: [2, 3, 4, 6, 7, 9, 11], merge_getitem_cat: [10, 12, 13, 14, 17,
            19, 20, 21, 22, 27, 28, 29, 34, 37, 40, 42, 43, 44, 45, 47, 48, 49, 52, 53, 55, 56, 57, 58,
            59, 60, 62, 63, 65, 67, 68, 69, 70, 72, 73, 74, 78, 79, 80, 82, 83, 84, 86], merge_getitem_cat/<genexpr>: [
            0], merge_getitem_cat/<listcomp>: [0], remove_zeros: [5, 6, 7, 8, 9, 10, 11, 13]}
    triggers:
      - {ops: [cat, split], traits: [empty, pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1):
          split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [1])
          getitem = split_with_sizes[0]
          return (getitem,)
  - title: unbind then stack with pre_grad_fusion_options returns a tensor with requires_grad but no grad_fn
    kind: gradient
    severity: bug
    reason: requires_grad but no grad_fn in place of a gradient
    program:
      inputs:
        x: {dtype: float32, shape: [2], requires_grad: true, values: [-2.0, -1.0]}
      body:
        - y1, y2 = unbind(x)
        - y3 = stack([y1, y2])
      outputs: [y3]
      backward: true
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          unbind_stack_pass: {}}}}
    divergence:
      where: y3
      eager: a gradient
      compiled: requires_grad but no grad_fn
      aspect: history
    first_wrong_stage: inductor
    blame: SplitCatSimplifier.replace_cat (_inductor/fx_passes/split_cat.py:1138)
    cured_by: [pattern merge_unbind_stack]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [merge_unbind_stack]
        harm: result
        words: requires_grad but no grad_fn in place of a gradient
        needs: [pre_grad_fusion_options]
        may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, index=, index=0, index=1, layout=,
          memory_format=, particular sizes, pin_memory=False, size 1, size=, 'size=[]', sliced, strided]
      - release: 2.13.0+cpu
        stage: pattern
        parts: [merge_unbind_stack]
        harm: result
        words: requires_grad but no grad_fn in place of a gradient
        needs: [pre_grad_fusion_options]
        may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, index=, index=0, index=1, layout=,
          memory_format=, particular sizes, pin_memory=False, size 1, size=, 'size=[]', sliced, strided]
    triggers:
      - {ops: [stack, unbind], traits: [backward, pre_grad_fusion_options]}
  - title: unbind then stack with pre_grad_fusion_options returns its input, not a copy (triton-interpreter@gfx942,
      simulated)
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [3, 3, 3, 3, 3], values: {recipe: small-integers, seed: 0}}
      body:
        - y1, y2, y3 = unbind(x, dim=1)
        - y4 = stack([y1, y2, y3], dim=1)
      outputs: [y4]
    compile: {backend: triton-interpreter@gfx942, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          unbind_stack_to_slices_pass: {}}}}
    divergence:
      where: y4
      with: x
      eager: false
      compiled: true
    first_wrong_stage: triton-interpreter@gfx942
    blame: reshape_cat_node (_inductor/fx_passes/split_cat.py:2225)
    cured_by: [pattern unbind_stack_to_slices]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [unbind_stack_to_slices]
        harm: alias
        needs: [particular arguments, pre_grad_fusion_options]
        may_need: [particular sizes, particular values, size=, strided, varied values]
        entry: unbind_stack_to_slices
        lines: {reshape_cat_node: [25], reshape_cat_node_to_stack: [40]}
    triggers:
      - {ops: [stack, unbind], traits: [pre_grad_fusion_options, strided]}
  - title: unbind then cat of a transposed bfloat16 tensor with pre_grad_fusion_options returns its input,
      not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        p1: {dtype: bfloat16, shape: [7, 18, 2, 6], values: {recipe: small-integers, seed: 941}}
      setup:
        - x0 = transpose(p1, 0, 2)
      body:
        - v0, v1 = unbind(x0, dim=-4)
        - v2 = cat([v0, v1], dim=2)
      outputs: [v2]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          unbind_cat_to_view_pass: {}}}}
    divergence:
      where: v2
      with: x0
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: unbind_cat_to_view (_inductor/fx_passes/split_cat.py:2527)
    cured_by: [pattern unbind_cat_to_view]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [unbind_cat_to_view]
        harm: alias
        needs: [pre_grad_fusion_options, strided]
        may_need: [particular arguments, particular sizes, particular values, varied values]
        entry: unbind_cat_to_view
        lines: {reshape_cat_node: [11, 12, 13, 14, 15, 17, 18, 19, 21, 22], unbind_cat_to_view: [10, 11,
            13, 14, 15, 16, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 33, 34, 36, 37, 38, 39, 40], unbind_cat_to_view/<genexpr>: [
            0], update_args_from_unbind_getitem: [10, 11, 12, 14, 15, 16, 17, 18, 19, 21, 22, 24, 25],
          update_args_from_unbind_getitem/<listcomp>: [0]}
    triggers:
      - {ops: [cat, unbind], traits: [half, pre_grad_fusion_options, strided]}
    generated: |-
      def forward(self, arg0_1):
          permute = torch.ops.aten.permute.default(arg0_1, [2, 1, 0, 3])
          view = torch.ops.aten.reshape.default(permute, [18, 7, 12])
          return (view,)
  - title: split then stack then mul_ with pre_grad_fusion_options returns -0, not -2
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [3], values: [0.0, -1.0, -2.0]}
        a: {dtype: float32, shape: [3, 1], values: [-1.0, 1.0, 0.0]}
      body:
        - y1, y2, y3 = split(x, 1)
        - y4 = stack([y1, y2, y3])
        - mul_(y4, a)
      outputs: [x]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          split_cat_pass: {}}}}
    divergence:
      where: x
      element: [2]
      eager: -2.0
      compiled: -0.0
      float64: -2.0
      wrong: 1 of 3
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: SplitCatSimplifier.replace_cat (_inductor/fx_passes/split_cat.py:1138)
    cured_by: [pattern simplify_split_cat]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [simplify_split_cat]
        harm: result
        needs: [pre_grad_fusion_options]
        may_need: [particular arguments, particular sizes, size 1, size=, sliced, split_size=, split_size=1]
        entry: simplify_split_cat
        lines: {SplitCatSimplifier.erase_old_nodes: [6, 7, 8, 9, 10, 12, 13, 14, 15, 16], SplitCatSimplifier.fill_gaps: [
            1, 2, 3, 4, 6, 7, 8, 10], SplitCatSimplifier.get_merged_user_inputs: [3, 4, 5, 6, 7, 11, 12],
          SplitCatSimplifier.get_simplified_split_ranges: [6, 7, 8, 10, 11, 12, 15, 16, 20, 21, 23, 24,
            26], SplitCatSimplifier.get_simplified_split_ranges/<genexpr>: [0], SplitCatSimplifier.get_simplified_split_ranges/<listcomp>: [
            0], SplitCatSimplifier.get_transform_params: [11, 12, 13, 15, 16, 20, 21, 22, 23, 26, 28,
            30, 31, 34, 37, 38, 39, 40, 42, 43, 51, 52], SplitCatSimplifier.get_user_input_list: [9, 10,
            11, 12, 15], SplitCatSimplifier.has_non_overlapping_ranges: [1, 4], SplitCatSimplifier.merge_consecutive_inputs: [
            9, 10, 12, 13, 14, 15, 16, 17, 26, 27, 28], SplitCatSimplifier.replace_cat: [8, 9, 10, 11,
            12, 14, 27, 28, 30, 31, 32, 34, 35, 38, 42, 43, 44, 45, 46, 47, 48, 56, 77, 79, 80, 81, 83,
            84, 85, 87, 97, 107, 108, 110, 112, 125, 126, 138, 139, 140, 144, 158, 159], SplitCatSimplifier.replace_split: [
            14, 15, 16, 17, 45, 46, 47, 48, 49, 50, 52, 54, 55, 56, 57, 58, 65, 66], SplitCatSimplifier.simplify: [
            7, 10, 13, 14, 16, 18, 19, 21, 25, 26, 28, 29, 30, 31, 32, 33, 35, 36], simplify_split_cat: [
            28, 30, 32], simplify_split_cat/<genexpr>: [0]}
    triggers:
      - {ops: [mul, split, stack], traits: [pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          view = torch.ops.aten.reshape.default(arg0_1, [3, 1])
          mul = torch.ops.aten.mul.Tensor(view, arg1_1)
          view_1 = torch.ops.aten.reshape.default(mul, [3])
          copy_ = torch.ops.aten.copy_.default(arg0_1, view_1)
          return ()
  - title: unbind then stack with pre_grad_fusion_options returns the wrong strides (triton-interpreter@gfx942,
      simulated)
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
      body:
        - y1, y2 = unbind(x, dim=1)
        - y3 = stack([y1, y2])
      outputs: [y3]
    compile: {backend: triton-interpreter@gfx942, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          unbind_stack_pass: {}}}}
    divergence:
      where: y3
      eager: [2, 1]
      compiled: [1, 2]
      breaks: a later view(-1) raises
    first_wrong_stage: triton-interpreter@gfx942
    blame: SplitCatSimplifier.replace_cat (_inductor/fx_passes/split_cat.py:1074)
    cured_by: [pattern merge_unbind_stack]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [merge_unbind_stack]
        harm: stride
        needs: [pre_grad_fusion_options]
        may_need: [particular arguments, particular sizes, particular values, size=, strided, varied values]
        entry: merge_unbind_stack
        lines: {SplitCatSimplifier.replace_cat: [89, 90, 91, 93, 94, 95]}
    triggers:
      - {ops: [stack, unbind], traits: [pre_grad_fusion_options, strided]}
    generated: |-
      def forward(self, arg0_1):
          permute = torch.ops.aten.permute.default(arg0_1, [1, 0])
          return (permute,)
  - title: split then stack with pre_grad_fusion_options returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [16], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0, 0.0,
            5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
      body:
        - y1, y2 = split(x, [8, 8])
        - y3 = stack([y1, y2], dim=1)
      outputs: [y3]
    compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
          split_stack_to_cats_pass: {}}}}
    divergence:
      where: y3
      eager: [2, 1]
      compiled: [1, 8]
      breaks: a later view(-1) raises
    first_wrong_stage: inductor
    blame: split_stack_to_cats (_inductor/fx_passes/split_cat.py:2698)
    cured_by: [pattern split_stack_to_cats]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [split_stack_to_cats]
        harm: stride
        needs: [pre_grad_fusion_options]
        may_need: [particular arguments, particular sizes, particular values, size 1, sliced, split_sizes=,
          varied values]
        entry: split_stack_to_cats
        lines: {reshape_cat_node_to_stack: [12, 13, 14, 15, 17, 18, 19, 21, 22, 23, 25, 26, 27, 28, 30,
            31, 32, 34, 35], split_stack_to_cats: [10, 12, 13, 14, 15, 16, 17, 19, 20, 21, 23, 24, 25,
            26, 27, 28, 29, 30, 34, 35, 36, 37], split_stack_to_cats/<genexpr>: [0], update_args_from_split_getitem: [
            10, 12, 13, 16, 17]}
    triggers:
      - {ops: [split, stack], traits: [pre_grad_fusion_options]}
    generated: |-
      def forward(self, arg0_1):
          view = torch.ops.aten.view.default(arg0_1, [2, 8])
          permute = torch.ops.aten.permute.default(view, [1, 0])
          return (permute,)
upstream: null
# This join is model-labelled.
same_as: [inductor/pattern/merge_getitem_cat/alias/pre_grad_fusion_options, inductor/pattern/merge_unbind_stack/alias/pre_grad_fusion_options,
  inductor/pattern/merge_unbind_stack/requires_grad but no grad_fn in place of a gradient/pre_grad_fusion_options,
  inductor/pattern/merge_unbind_stack/stride/pre_grad_fusion_options, inductor/pattern/move_reshape_out_of_split_stack/alias/pre_grad_fusion_options,
  inductor/pattern/mutate_cat_node/alias/pre_grad_fusion_options, inductor/pattern/simplify_split_cat/alias/pre_grad_fusion_options,
  inductor/pattern/simplify_split_cat/result/pre_grad_fusion_options, inductor/pattern/split_cat_to_slices/alias/pre_grad_fusion_options,
  inductor/pattern/split_stack_to_cats/stride/pre_grad_fusion_options, inductor/pattern/unbind_cat_to_view/alias/pre_grad_fusion_options,
  'inductor/pattern/unbind_cat_to_view/alias/pre_grad_fusion_options,strided', 'inductor/pattern/unbind_stack_to_slices/alias/particular
    arguments,pre_grad_fusion_options', inductor/pattern/unbind_stack_to_slices/alias/pre_grad_fusion_options]
