format: 3
title: split then neg_ then clone returns its input, not a copy
kind: alias
severity: bug
signature: inductor/pass/reinplace_inplaceable_ops_core/alias/a view,a write
replay: python -m fuzz replay crashes/alias-neg_-clone-540680.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y1, y2 = split(x, [1, 0], 0)
    - neg_(y2)
    - y3 = clone(y1)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1432)
cured_by: [pass reinplace_inplaceable_ops_core]
related:
  - alias-getitem-clone-5c6915.yaml
  - alias-clone-copy-5ae61f.yaml
  - alias-copy_-pixel_shuffle-2124ff.yaml
  - stride-as_strided-index_add-c653f4.yaml
  - error-softmax-matmul-d42798.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [reinplace_inplaceable_ops_core]
    harm: alias
    needs: [a view, a write]
    may_need: [empty, op clone, op neg, op split_with_sizes, particular arguments, particular values,
      sliced, split_sizes=, varied values]
    entry: reinplace_inplaceable_ops_core
    lines: {_inplace_generalized_scatter: [3, 4, 5, 6, 7, 11, 12, 13, 14, 17, 18, 19, 24], _inplace_generalized_scatter/<lambda>: [
        0], _is_control_deps_ordering_only_use: [9, 13], reinplace_inplaceable_ops_core: [706, 707, 708,
        709, 710, 712, 715, 716, 717, 718, 719, 720, 721, 722, 723], reinplace_inplaceable_ops_core/<genexpr>: [
        0, 1, 2], reinplace_inplaceable_ops_core/<listcomp>: [0], reinplace_inplaceable_ops_core/all_can_inplace: [
        1], reinplace_inplaceable_ops_core/all_can_inplace/<genexpr>: [0], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
        3, 4, 6, 11, 12, 13, 15, 16, 18, 21, 22, 41], reinplace_inplaceable_ops_core/can_inplace: [2,
        9, 19, 22, 25, 28, 30, 35, 36, 61, 62, 63, 64, 65, 67, 70, 71, 72, 73, 77, 78, 88, 90, 91, 92,
        93, 95, 100, 101, 105], reinplace_inplaceable_ops_core/can_inplace/<genexpr>: [0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/<listcomp>: [
        0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/_overlap: [1, 2], reinplace_inplaceable_ops_core/cannot_refresh_lowering_metadata: [
        3], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [1, 2, 4, 22], reinplace_inplaceable_ops_core/finalize_rewrite: [
        6, 7, 8, 10, 12, 13, 34, 35, 36, 38, 43, 44, 46, 47, 48, 49, 53, 54, 55, 56, 57, 58, 59, 60, 69,
        70, 71, 72, 73, 74, 75, 77, 78, 79, 80, 81, 82, 85, 88, 89, 90, 93, 94, 95, 96, 97, 98, 99, 100,
        102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116], reinplace_inplaceable_ops_core/finalize_rewrite/<genexpr>: [
        0, 1], reinplace_inplaceable_ops_core/get_input_copybacks_after_candidate: [1, 2, 4], reinplace_inplaceable_ops_core/get_input_copybacks_after_candidate/<genexpr>: [
        0, 1, 2, 3, 4, 5], reinplace_inplaceable_ops_core/redirect_uses: [2, 3, 4, 5, 6, 8, 19, 20, 21,
        23], reinplace_inplaceable_ops_core/writes_storage: [1, 5, 7], reinplace_inplaceable_ops_core/writes_storage/<genexpr>: [
        0, 1, 2], scatter_always_uses_mutation: [1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [
        0, 1, 2, 3], should_reinplace_scatter: [8, 13, 14, 15, 19, 22, 23]}
triggers:
  - {ops: [split], traits: [empty]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [1, 0])
      getitem_1 = split_with_sizes[1]
      neg = torch.ops.aten.neg.default(getitem_1)
      slice_tensor = torch.ops.aten.slice.Tensor(arg0_1, 0, 1, 1)
      copy__default = torch.ops.aten.copy_.default(slice_tensor, neg)
      return (arg0_1,)
also_named:
  - inductor/pass/remove_noop_ops/alias/a view,a write,index=
other_programs:
  - title: split then neg_ then cat returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
      body:
        - y1, y2 = split(x, [0, 1])
        - neg_(y1)
        - y3 = cat([y2], 0)
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y3
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1432)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a view, a write, op cat]
        may_need: [empty, op clone, op neg, op split_with_sizes, particular arguments, particular values,
          sliced, split_sizes=, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {_inplace_generalized_scatter: [3, 4, 5, 6, 7, 11, 12, 13, 14, 17, 18, 19, 24], _inplace_generalized_scatter/<lambda>: [
            0], _is_control_deps_ordering_only_use: [9, 13], reinplace_inplaceable_ops_core: [706, 707,
            708, 709, 710, 712, 715, 716, 717, 718, 719, 720, 721, 722, 723], reinplace_inplaceable_ops_core/<genexpr>: [
            0, 1, 2], reinplace_inplaceable_ops_core/<listcomp>: [0], reinplace_inplaceable_ops_core/all_can_inplace: [
            1], reinplace_inplaceable_ops_core/all_can_inplace/<genexpr>: [0], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
            3, 4, 6, 11, 12, 13, 15, 16, 18, 21, 22, 41], reinplace_inplaceable_ops_core/can_inplace: [
            2, 9, 19, 22, 25, 28, 30, 35, 36, 61, 62, 63, 64, 65, 67, 70, 71, 72, 73, 77, 78, 88, 90,
            91, 92, 93, 95, 100, 101, 105], reinplace_inplaceable_ops_core/can_inplace/<genexpr>: [0,
            1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/<listcomp>: [0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/_overlap: [
            1, 2], reinplace_inplaceable_ops_core/cannot_refresh_lowering_metadata: [3], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [
            1, 2, 4, 22], reinplace_inplaceable_ops_core/finalize_rewrite: [6, 7, 8, 10, 12, 13, 34, 35,
            36, 38, 43, 44, 46, 47, 48, 49, 53, 54, 55, 56, 57, 58, 59, 60, 69, 70, 71, 72, 73, 74, 75,
            77, 78, 79, 80, 81, 82, 85, 88, 89, 90, 93, 94, 95, 96, 97, 98, 99, 100, 102, 103, 104, 105,
            106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116], reinplace_inplaceable_ops_core/finalize_rewrite/<genexpr>: [
            0, 1], reinplace_inplaceable_ops_core/get_input_copybacks_after_candidate: [1, 2, 4], reinplace_inplaceable_ops_core/get_input_copybacks_after_candidate/<genexpr>: [
            0, 1, 2, 3, 4, 5], reinplace_inplaceable_ops_core/redirect_uses: [2, 3, 4, 5, 6, 8, 19, 20,
            21, 23], reinplace_inplaceable_ops_core/writes_storage: [1, 5, 7], reinplace_inplaceable_ops_core/writes_storage/<genexpr>: [
            0, 1, 2], scatter_always_uses_mutation: [1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [
            0, 1, 2, 3], should_reinplace_scatter: [8, 13, 14, 15, 19, 22, 23]}
    triggers:
      - {ops: [cat, split], traits: [empty]}
    generated: |-
      def forward(self, arg0_1):
          split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [0, 1])
          getitem = split_with_sizes[0]
          neg = torch.ops.aten.neg.default(getitem)
          slice_tensor = torch.ops.aten.slice.Tensor(arg0_1, 0, 0, 0)
          copy__default = torch.ops.aten.copy_.default(slice_tensor, neg)
          return (arg0_1,)
  - title: getitem then neg_ then clone returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
      body:
        - y1 = x[..., -2]
        - neg_(y1)
        - y2 = clone(y1)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: remove_noop_ops (_inductor/fx_passes/post_grad.py:2064)
    cured_by: [pass remove_noop_ops]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [remove_noop_ops]
        harm: alias
        needs: [a view, a write, index=]
        may_need: [0-d, index=negative, op clone, op neg, op select, particular values, sliced, varied
            values]
        entry: remove_noop_ops
        lines: {_depends_on_storage_offset: [9, 12], _depends_on_storage_offset/<genexpr>: [0, 1, 2, 3],
          _has_writing_op: [3, 4, 5, 6, 7, 8, 10, 12], _has_writing_op/<genexpr>: [0, 1, 2, 3], _storage_base: [
            5, 6, 7, 9, 10, 12, 19, 23], _storage_users: [3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 17, 18], _storage_users/<genexpr>: [
            0], _storage_users/<listcomp>: [0], remove_noop_ops: [91, 92, 99, 100, 104, 105, 110, 111,
            112, 113, 114, 115, 117, 119, 121, 122, 123, 124, 127, 128], remove_noop_ops/<genexpr>: [
            0, 1], true_noop: [3]}
    triggers:
      - {ops: [getitem], traits: []}
    generated: |-
      def forward(self, arg0_1):
          select = torch.ops.aten.select.int(arg0_1, 0, -2)
          neg = torch.ops.aten.neg.default(select)
          select_int = torch.ops.aten.select.int(arg0_1, 0, -2)
          copy__default = torch.ops.aten.copy_.default(select_int, neg)
          select_1 = torch.ops.aten.select.int(arg0_1, 0, -2)
          return (select_1,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/pass/remove_noop_ops/alias/a view,a write,index=']
