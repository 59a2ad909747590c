format: 3
title: setitem then clone returns its input, not a copy
kind: alias
severity: bug
signature: inductor/pass reinplace_inplaceable_ops_core/alias
replay: python -m fuzz replay crashes/alias-setitem-clone-c00cf1.yaml
program:
  inputs:
    a: {dtype: float32, shape: [1, 1], values: [-1.0]}
    x: {dtype: float32, shape: [1, 1], values: [0.0]}
  body:
    - x[63:-1:3, 0:-1:3] = a
    - y = clone(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1036)
cured_by: [pass reinplace_inplaceable_ops_core]
related:
  - alias-neg_-clone-540680.yaml
  - alias-select_scatter-fill-5ca5aa.yaml
  - stride-as_strided-index_add-c653f4.yaml
  - mutation-custom_op-add-00454d.yaml
  - value-clone-copy-5d839a.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [reinplace_inplaceable_ops_core]
    harm: alias
    needs: [a write, op setitem]
    may_need: [0-d, empty, end=, end=negative, op clone, op copy, op expand, op slice, op view, particular
        sizes, particular values, size 1, size=, 'size=[]', sliced, start=, start=0, step=, varied values]
    entry: reinplace_inplaceable_ops_core
    lines: {reinplace_inplaceable_ops_core: [35, 36, 39, 49, 50, 52, 54, 55, 330, 331, 332, 333, 334,
        335, 336, 571, 573, 575, 576], reinplace_inplaceable_ops_core/<listcomp>: [0], reinplace_inplaceable_ops_core/all_can_inplace: [
        1], reinplace_inplaceable_ops_core/all_can_inplace/<genexpr>: [0], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
        1, 2, 4, 9, 10, 11, 13, 14, 17, 18, 33], reinplace_inplaceable_ops_core/can_inplace: [2, 9, 19,
        22, 25, 27, 31, 33, 34, 39, 40, 44], reinplace_inplaceable_ops_core/can_inplace/<listcomp>: [
        0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/_overlap: [1, 2], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [
        1, 2, 15], should_reinplace_scatter: [15]}
  - release: 2.16.0+cu132
    stage: pass
    parts: [reinplace_inplaceable_ops_core]
    harm: alias
    needs: [a write, op setitem]
    may_need: [0-d, empty, end=, end=negative, op clone, op copy, op expand, op slice, op view, particular
        sizes, particular values, size 1, size=, 'size=[]', sliced, start=, start=0, step=, varied values]
    entry: reinplace_inplaceable_ops_core
    lines: {_is_control_deps_ordering_only_use: [9, 13], reinplace_inplaceable_ops_core/finalize_rewrite: [
        79], reinplace_inplaceable_ops_core/redirect_uses: [5, 6, 8, 19, 20, 21], should_reinplace_scatter: [
        23]}
triggers:
  - {ops: [setitem], traits: []}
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
  def forward(self, arg0_1, arg1_1):
      slice_3 = torch.ops.aten.slice.Tensor(arg0_1, 0, 63, -1, 3)
      slice_1 = torch.ops.aten.slice.Tensor(arg0_1, 0, 63, -1, 3)
      slice_2 = torch.ops.aten.slice.Tensor(slice_1, 1, 0, -1, 3)
      view = torch.ops.aten.reshape.default(arg1_1, [])
      expand = torch.ops.aten.expand.default(view, [0, 0])
      copy = torch.ops.aten.copy.default(slice_2, expand)
      slice_tensor = torch.ops.aten.slice.Tensor(arg0_1, 0, 63, -1, 3)
      slice_tensor_1 = torch.ops.aten.slice.Tensor(slice_tensor, 1, 0, -1, 3)
      copy__default = torch.ops.aten.copy_.default(slice_tensor_1, copy)
      return (arg0_1,)
also_named:
  - inductor/lowering/alias/add+clone+neg_/aliased,fused
  - inductor/lowering/alias/clone+neg+neg_/aliased,fused
  - inductor/lowering/alias/clone+neg_/aliased,fused
  - inductor/lowering/alias/getitem:tensor/aliased,fused,strided
  - inductor/lowering/alias/setitem/fused
  - inductor/pass/reinplace_inplaceable_ops_core/alias/aliased
  - inductor/pass/reinplace_inplaceable_ops_core/alias/op diagonal_scatter
  - inductor/pass/reinplace_inplaceable_ops_core/alias/op index_put
  - inductor/pass/reinplace_inplaceable_ops_core/alias/op select_scatter
other_programs:
  - title: neg_ then clone on arguments that share storage returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [3, 2], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
      setup:
        - x = base[...]
        - a = base[1:]
      body:
        - neg_(x)
        - y = clone(a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1036)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, aliased]
        may_need: [op clone, op neg, particular sizes, particular values, sliced, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {InplaceableOp.mutated_args: [3, 4], reinplace_inplaceable_ops_core: [330, 331, 332, 333,
            334, 335, 336, 571, 573, 575, 576], reinplace_inplaceable_ops_core/<listcomp>: [0], reinplace_inplaceable_ops_core/all_can_inplace: [
            1], reinplace_inplaceable_ops_core/all_can_inplace/<genexpr>: [0], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
            1, 2, 4, 9, 10, 11, 13, 14, 17, 18, 33], reinplace_inplaceable_ops_core/can_inplace: [2, 9,
            19, 22, 25, 27, 31, 33, 34, 39, 40, 44], reinplace_inplaceable_ops_core/can_inplace/<listcomp>: [
            0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/_overlap: [1, 2], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [
            1, 2, 15], scatter_always_uses_mutation: [1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [
            0, 1, 2, 3], should_reinplace_scatter: [8, 11, 12]}
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, aliased]
        may_need: [op clone, op neg, particular sizes, particular values, sliced, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {_inplace_generalized_scatter: [3, 4, 5, 6, 7, 11, 12, 13, 14, 17, 18, 19, 24], _inplace_generalized_scatter/<lambda>: [
            0], _is_control_deps_ordering_only_use: [9, 10, 13], reinplace_inplaceable_ops_core: [706,
            707, 708, 709, 710, 712, 715, 716, 717, 718, 719, 720, 721, 722, 723], reinplace_inplaceable_ops_core/<genexpr>: [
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
            0, 1, 2, 3], should_reinplace_scatter: [8, 13, 14, 15, 19, 20]}
    triggers:
      - {ops: [clone, neg], traits: [aliased]}
    generated: |-
      def forward(self, arg0_1):
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [3, 2], [2, 1], 0)
          neg = torch.ops.aten.neg.default(as_strided)
          as_strided_default = torch.ops.aten.as_strided.default(arg0_1, [3, 2], [2, 1], 0)
          copy__default = torch.ops.aten.copy_.default(as_strided_default, neg)
          as_strided_3 = torch.ops.aten.as_strided.default(arg0_1, [2, 2], [2, 1], 2)
          return (as_strided_3,)
  - title: neg_ then neg then copy_ on arguments that share storage returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
        base: {dtype: float32, shape: [3], values: [0.0, -1.0, -2.0]}
      setup:
        - x = as_strided(base, [2], [2], 0)
        - b = as_strided(base, [2], [1], 1)
      body:
        - neg_(x)
        - y = neg(a)
        - copy_(y, b)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1036)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, aliased]
        may_need: [op copy, op neg, particular sizes, particular values, sliced, strided, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {InplaceableOp.mutated_args: [3, 4], reinplace_inplaceable_ops_core: [330, 331, 332, 333,
            334, 335, 336, 571, 573, 575, 576], reinplace_inplaceable_ops_core/<listcomp>: [0], reinplace_inplaceable_ops_core/all_can_inplace: [
            1], reinplace_inplaceable_ops_core/all_can_inplace/<genexpr>: [0], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
            1, 2, 4, 9, 10, 11, 13, 14, 17, 18, 33], reinplace_inplaceable_ops_core/can_inplace: [2, 9,
            19, 22, 25, 27, 31, 33, 34, 39, 40, 44], reinplace_inplaceable_ops_core/can_inplace/<listcomp>: [
            0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/_overlap: [1, 2], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [
            1, 2, 15], scatter_always_uses_mutation: [1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [
            0, 1, 2, 3], should_reinplace_scatter: [8, 11, 12]}
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, aliased]
        may_need: [op copy, op neg, particular sizes, particular values, sliced, strided, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {_inplace_generalized_scatter: [3, 4, 5, 6, 7, 11, 12, 13, 14, 17, 18, 19, 24], _inplace_generalized_scatter/<lambda>: [
            0], _is_control_deps_ordering_only_use: [9, 10, 13], reinplace_inplaceable_ops_core: [706,
            707, 708, 709, 710, 712, 715, 716, 717, 718, 719, 720, 721, 722, 723], reinplace_inplaceable_ops_core/<genexpr>: [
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
            0, 1, 2, 3], should_reinplace_scatter: [8, 13, 14, 15, 19, 20]}
    triggers:
      - {ops: [copy_, neg], traits: [aliased, strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          neg_1 = torch.ops.aten.neg.default(arg1_1)
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [2], [2], 0)
          neg = torch.ops.aten.neg.default(as_strided)
          as_strided_default = torch.ops.aten.as_strided.default(arg0_1, [2], [2], 0)
          copy__default = torch.ops.aten.copy_.default(as_strided_default, neg)
          as_strided_3 = torch.ops.aten.as_strided.default(arg0_1, [2], [1], 1)
          return (as_strided_3,)
  - title: add then neg_ then clone on arguments that share storage returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
        base: {dtype: float32, shape: [3], values: [0.0, -1.0, -2.0]}
      setup:
        - b = as_strided(base, [2], [1], 0)
        - a = as_strided(base, [2], [1], 1)
      body:
        - y1 = add(x, a)
        - neg_(b)
        - y2 = clone(b)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: a
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1036)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, aliased]
        may_need: [op add, op clone, op neg, particular sizes, particular values, sliced, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {InplaceableOp.mutated_args: [3, 4], reinplace_inplaceable_ops_core: [330, 331, 332, 333,
            334, 335, 336, 571, 573, 575, 576], reinplace_inplaceable_ops_core/<listcomp>: [0], reinplace_inplaceable_ops_core/all_can_inplace: [
            1], reinplace_inplaceable_ops_core/all_can_inplace/<genexpr>: [0], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
            1, 2, 4, 9, 10, 11, 13, 14, 17, 18, 33], reinplace_inplaceable_ops_core/can_inplace: [2, 9,
            19, 22, 25, 27, 31, 33, 34, 39, 40, 44], reinplace_inplaceable_ops_core/can_inplace/<listcomp>: [
            0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/_overlap: [1, 2], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [
            1, 2, 15], scatter_always_uses_mutation: [1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [
            0, 1, 2, 3], should_reinplace_scatter: [8, 11, 12]}
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, aliased]
        may_need: [op add, op clone, op neg, particular sizes, particular values, sliced, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {_is_control_deps_ordering_only_use: [9, 10, 13], reinplace_inplaceable_ops_core/finalize_rewrite: [
            79], reinplace_inplaceable_ops_core/redirect_uses: [5, 6, 8, 19, 20, 21]}
    triggers:
      - {ops: [add, clone, neg], traits: [aliased]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [2], [1], 1)
          add = torch.ops.aten.add.Tensor(arg1_1, as_strided)
          as_strided_1 = torch.ops.aten.as_strided.default(arg0_1, [2], [1], 0)
          neg = torch.ops.aten.neg.default(as_strided_1)
          as_strided_default = torch.ops.aten.as_strided.default(arg0_1, [2], [1], 0)
          copy__default = torch.ops.aten.copy_.default(as_strided_default, neg)
          as_strided_2 = torch.ops.aten.as_strided.default(arg0_1, [2], [1], 0)
          return (add, as_strided_2)
  - title: neg then neg_ then clone on arguments that share storage returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 10], values: [10.0, 4.0, 3.0, -8.0, -9.0, -2.0, 6.0, -1.0, 5.0,
            -4.0, 1.0, -6.0, 0.0, -7.0, 9.0, 8.0, 7.0, -5.0, -3.0, 2.0]}
      setup:
        - x = select(base, 0, 1)
        - view = view(base, [-1])
        - view2 = view[6:16]
        - a = view(view2, [1, 10])
      body:
        - y1 = neg(x)
        - neg_(a)
        - y2 = clone(a)
      outputs: [y2, y1]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1036)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, aliased]
        may_need: [op clone, op neg, particular sizes, particular values, size 1, sliced, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {InplaceableOp.mutated_args: [3, 4], reinplace_inplaceable_ops_core: [330, 331, 332, 333,
            334, 335, 336, 571, 573, 575, 576], reinplace_inplaceable_ops_core/<listcomp>: [0], reinplace_inplaceable_ops_core/all_can_inplace: [
            1], reinplace_inplaceable_ops_core/all_can_inplace/<genexpr>: [0], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
            1, 2, 4, 9, 10, 11, 13, 14, 17, 18, 33], reinplace_inplaceable_ops_core/can_inplace: [2, 9,
            19, 22, 25, 27, 31, 33, 34, 39, 40, 44], reinplace_inplaceable_ops_core/can_inplace/<listcomp>: [
            0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/_overlap: [1, 2], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [
            1, 2, 15], scatter_always_uses_mutation: [1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [
            0, 1, 2, 3], should_reinplace_scatter: [8, 11, 12]}
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, aliased]
        may_need: [op clone, op neg, particular sizes, particular values, size 1, sliced, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {_is_control_deps_ordering_only_use: [9, 10, 13], reinplace_inplaceable_ops_core/finalize_rewrite: [
            79], reinplace_inplaceable_ops_core/redirect_uses: [5, 6, 8, 19, 20, 21]}
    triggers:
      - {ops: [clone, neg], traits: [aliased]}
    generated: |-
      def forward(self, arg0_1):
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [10], [1], 10)
          neg = torch.ops.aten.neg.default(as_strided)
          as_strided_1 = torch.ops.aten.as_strided.default(arg0_1, [1, 10], [10, 1], 6)
          neg_1 = torch.ops.aten.neg.default(as_strided_1)
          as_strided_default = torch.ops.aten.as_strided.default(arg0_1, [1, 10], [10, 1], 6)
          copy__default = torch.ops.aten.copy_.default(as_strided_default, neg_1)
          as_strided_2 = torch.ops.aten.as_strided.default(arg0_1, [1, 10], [10, 1], 6)
          return (as_strided_2, neg)
  - title: add then neg_ then clone on arguments that share storage returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [32, 15, 4], values: {recipe: small-integers, seed: 343}}
        x: {dtype: float32, shape: [1, 15, 4], values: {recipe: small-integers, seed: 1}}
      setup:
        - view = view(a, [-1])
        - view2 = view[768:1848]
        - b = view(view2, [18, 15, 4])
      body:
        - y1 = add(x, a)
        - neg_(b)
        - y2 = clone(b)
      outputs: [y1, y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      with: a
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1036)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, aliased]
        may_need: [op add, op clone, op neg, particular sizes, particular values, size 1, sliced, varied
            values]
        entry: reinplace_inplaceable_ops_core
        lines: {InplaceableOp.mutated_args: [3, 4], reinplace_inplaceable_ops_core: [330, 331, 332, 333,
            334, 335, 336, 571, 573, 575, 576], reinplace_inplaceable_ops_core/<listcomp>: [0], reinplace_inplaceable_ops_core/all_can_inplace: [
            1], reinplace_inplaceable_ops_core/all_can_inplace/<genexpr>: [0], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
            1, 2, 4, 9, 10, 11, 13, 14, 17, 18, 33], reinplace_inplaceable_ops_core/can_inplace: [2, 9,
            19, 22, 25, 27, 31, 33, 34, 39, 40, 44], reinplace_inplaceable_ops_core/can_inplace/<listcomp>: [
            0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/_overlap: [1, 2], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [
            1, 2, 15], scatter_always_uses_mutation: [1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [
            0, 1, 2, 3], should_reinplace_scatter: [8, 11, 12]}
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, aliased]
        may_need: [op add, op clone, op neg, particular sizes, particular values, size 1, sliced, varied
            values]
        entry: reinplace_inplaceable_ops_core
        lines: {_is_control_deps_ordering_only_use: [9, 10, 13], reinplace_inplaceable_ops_core/finalize_rewrite: [
            79], reinplace_inplaceable_ops_core/redirect_uses: [5, 6, 8, 19, 20, 21]}
    triggers:
      - {ops: [add, clone, neg], traits: [aliased]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [32, 15, 4], [60, 4, 1], 0)
          add = torch.ops.aten.add.Tensor(arg1_1, as_strided)
          as_strided_1 = torch.ops.aten.as_strided.default(arg0_1, [18, 15, 4], [60, 4, 1], 768)
          neg = torch.ops.aten.neg.default(as_strided_1)
          as_strided_default = torch.ops.aten.as_strided.default(arg0_1, [18, 15, 4], [60, 4, 1], 768)
          copy__default = torch.ops.aten.copy_.default(as_strided_default, neg)
          as_strided_2 = torch.ops.aten.as_strided.default(arg0_1, [18, 15, 4], [60, 4, 1], 768)
          return (add, as_strided_2)
  - title: neg_ then getitem then copy_ on arguments that share storage returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [7, 6, 4, 13], values: {recipe: small-integers, seed: 966}}
        b: {dtype: int64, shape: [2, 2], values: [-2, -2, 0, -1]}
        a: {dtype: float32, shape: [7, 4, 6, 6, 2], values: {recipe: small-integers, seed: 2}}
        c: {dtype: int64, shape: [2, 2], values: [-2, -2, 0, 1]}
      setup:
        - view = transpose(base, 1, 2)
        - x = view[:, :, :, 1::2]
        - view2 = view(base, [-1])
        - view3 = view2[515:1187]
        - d = view(view3, [7, 4, 6, 2, 2])
      body:
        - neg_(x)
        - y = a[:, :, :, b, c]
        - copy_(y, d)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1036)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a view, a write, aliased]
        may_need: [integer, op copy, op index, op neg, particular sizes, particular values, sliced, strided,
          varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {InplaceableOp.mutated_args: [3, 4], reinplace_inplaceable_ops_core: [330, 331, 332, 333,
            334, 335, 336, 571, 573, 575, 576], reinplace_inplaceable_ops_core/<listcomp>: [0], reinplace_inplaceable_ops_core/all_can_inplace: [
            1], reinplace_inplaceable_ops_core/all_can_inplace/<genexpr>: [0], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
            1, 2, 4, 9, 10, 11, 13, 14, 17, 18, 33], reinplace_inplaceable_ops_core/can_inplace: [2, 9,
            19, 22, 25, 27, 31, 33, 34, 39, 40, 44], reinplace_inplaceable_ops_core/can_inplace/<listcomp>: [
            0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/_overlap: [1, 2], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [
            1, 2, 15], scatter_always_uses_mutation: [1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [
            0, 1, 2, 3], should_reinplace_scatter: [8, 11, 12]}
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a view, a write, aliased]
        may_need: [integer, op copy, op index, op neg, particular sizes, particular values, sliced, strided,
          varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {_inplace_generalized_scatter: [3, 4, 5, 6, 7, 11, 12, 13, 14, 17, 18, 19, 24], _inplace_generalized_scatter/<lambda>: [
            0], _is_control_deps_ordering_only_use: [9, 10, 13], reinplace_inplaceable_ops_core: [706,
            707, 708, 709, 710, 712, 715, 716, 717, 718, 719, 720, 721, 722, 723], reinplace_inplaceable_ops_core/<genexpr>: [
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
            0, 1, 2, 3], should_reinplace_scatter: [8, 13, 14, 15, 19, 20]}
    triggers:
      - {ops: [getitem], traits: [aliased, integer, strided]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
          index = torch.ops.aten.index.Tensor(arg1_1, [None, None, None, arg2_1, arg3_1])
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [7, 4, 6, 6], [312, 13, 52, 2], 1)
          neg = torch.ops.aten.neg.default(as_strided)
          as_strided_default = torch.ops.aten.as_strided.default(arg0_1, [7, 4, 6, 6], [312, 13, 52, 2], 1)
          copy__default = torch.ops.aten.copy_.default(as_strided_default, neg)
          as_strided_3 = torch.ops.aten.as_strided.default(arg0_1, [7, 4, 6, 2, 2], [96, 24, 4, 2, 1], 515)
          return (as_strided_3,)
  - title: index_put then copy_ returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: int64, shape: [1], values: [0]}
        b: {dtype: float32, shape: [1], values: [1.0]}
      body:
        - y = index_put(x, [a], b)
        - copy_(x, y)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1036)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, op index_put]
        may_need: [integer, op copy, particular values, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {InplaceableOp.<lambda>: [0], reinplace_inplaceable_ops_core: [332, 333, 334, 335, 336,
            571, 573, 575, 576], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [1, 2, 4,
            9, 10, 11, 13, 14, 17, 18, 33], reinplace_inplaceable_ops_core/can_inplace: [39, 40, 44],
          reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [1, 2, 15]}
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, op index_put]
        may_need: [integer, op copy, particular values, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {_is_control_deps_ordering_only_use: [9, 13], reinplace_inplaceable_ops_core: [709, 710,
            712, 717, 718, 719, 720, 721, 722, 723], reinplace_inplaceable_ops_core/<genexpr>: [0, 1,
            2], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [3, 4, 6, 11, 12, 13, 15,
            16, 18, 21, 22, 41], reinplace_inplaceable_ops_core/can_inplace: [73, 77, 78, 100, 101, 105],
          reinplace_inplaceable_ops_core/cannot_refresh_lowering_metadata: [3], reinplace_inplaceable_ops_core/finalize_rewrite: [
            6, 7, 8, 10, 12, 13, 34, 35, 36, 38, 43, 44, 46, 47, 48, 49, 53, 54, 55, 56, 57, 58, 59, 60,
            69, 70, 71, 72, 73, 74, 75, 77, 78, 79, 80, 81, 82, 85, 88, 89, 90, 93, 94, 95, 96, 97, 98,
            99, 100, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116], reinplace_inplaceable_ops_core/finalize_rewrite/<genexpr>: [
            0, 1], reinplace_inplaceable_ops_core/get_input_copybacks_after_candidate/<genexpr>: [1, 2,
            3, 4, 5], reinplace_inplaceable_ops_core/redirect_uses: [2, 3, 4, 5, 6, 8, 19, 20, 21, 23],
          reinplace_inplaceable_ops_core/writes_storage/<genexpr>: [1, 2], should_reinplace_index_put: [
            7, 8, 10, 11, 13, 15], should_reinplace_index_put/<genexpr>: [0, 1, 2]}
    triggers:
      - {ops: [index_put], traits: [integer]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          index_put = torch.ops.aten.index_put_.default(arg0_1, [arg2_1], arg1_1)
          return (index_put,)
  - title: diagonal_scatter then copy_ returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y = diagonal_scatter(x, a, dim1=1, dim2=0)
        - copy_(x, y)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1036)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, op diagonal_scatter]
        may_need: [op copy, particular arguments, particular values, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {reinplace_inplaceable_ops_core: [332, 333, 334, 335, 336, 571, 573, 575, 576], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
            1, 2, 4, 9, 10, 11, 13, 14, 17, 18, 33], reinplace_inplaceable_ops_core/can_inplace: [39,
            40, 44], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [1, 2, 15], scatter_always_uses_mutation: [
            1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [0, 1, 2, 3], should_reinplace_scatter: [
            8, 11, 12]}
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, op diagonal_scatter]
        may_need: [op copy, particular arguments, particular values, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {_inplace_generalized_scatter: [3, 4, 5, 6, 7, 11, 12, 13, 14, 17, 18, 19, 24], _inplace_generalized_scatter/<lambda>: [
            0], _is_control_deps_ordering_only_use: [9, 13], reinplace_inplaceable_ops_core: [709, 710,
            712, 717, 718, 719, 720, 721, 722, 723], reinplace_inplaceable_ops_core/<genexpr>: [0, 1,
            2], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [3, 4, 6, 11, 12, 13, 15,
            16, 18, 21, 22, 41], reinplace_inplaceable_ops_core/can_inplace: [73, 77, 78, 100, 101, 105],
          reinplace_inplaceable_ops_core/cannot_refresh_lowering_metadata: [3], reinplace_inplaceable_ops_core/finalize_rewrite: [
            6, 7, 8, 10, 12, 13, 34, 35, 36, 38, 43, 44, 46, 47, 48, 49, 53, 54, 55, 56, 57, 58, 59, 60,
            69, 70, 71, 72, 73, 74, 75, 77, 78, 79, 80, 81, 82, 85, 88, 89, 90, 93, 94, 95, 96, 97, 98,
            99, 100, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116], reinplace_inplaceable_ops_core/finalize_rewrite/<genexpr>: [
            0, 1], reinplace_inplaceable_ops_core/get_input_copybacks_after_candidate/<genexpr>: [1, 2,
            3, 4, 5], reinplace_inplaceable_ops_core/redirect_uses: [2, 3, 4, 5, 6, 8, 19, 20, 21, 23],
          reinplace_inplaceable_ops_core/writes_storage/<genexpr>: [1, 2], scatter_always_uses_mutation: [
            1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [0, 1, 2, 3], should_reinplace_scatter: [
            8, 13, 14, 15, 19, 20]}
    triggers:
      - {ops: [diagonal_scatter], traits: []}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          diagonal_default = torch.ops.aten.diagonal.default(arg0_1, 0, 1, 0)
          copy__default = torch.ops.aten.copy_.default(diagonal_default, arg1_1)
          return (arg0_1,)
  - title: select_scatter then copy_ of a 0-d tensor returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [], values: [0.0]}
        x: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y = select_scatter(x, a, -1, -1)
        - copy_(x, y)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1036)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, op select_scatter]
        may_need: [0-d, index=, op copy, particular values, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {reinplace_inplaceable_ops_core: [332, 333, 334, 335, 336, 571, 573, 575, 576], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
            1, 2, 4, 9, 10, 11, 13, 14, 17, 18, 33], reinplace_inplaceable_ops_core/can_inplace: [39,
            40, 44], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [1, 2, 15], scatter_always_uses_mutation: [
            1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [0, 1, 2, 3], should_reinplace_scatter: [
            8, 11, 14, 15]}
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, op select_scatter]
        may_need: [0-d, index=, op copy, particular values, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {_inplace_generalized_scatter: [3, 4, 5, 6, 7, 11, 12, 13, 14, 17, 18, 19, 24], _inplace_generalized_scatter/<lambda>: [
            0], _is_control_deps_ordering_only_use: [9, 13], reinplace_inplaceable_ops_core: [709, 710,
            712, 717, 718, 719, 720, 721, 722, 723], reinplace_inplaceable_ops_core/<genexpr>: [0, 1,
            2], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [3, 4, 6, 11, 12, 13, 15,
            16, 18, 21, 22, 41], reinplace_inplaceable_ops_core/can_inplace: [73, 77, 78, 100, 101, 105],
          reinplace_inplaceable_ops_core/cannot_refresh_lowering_metadata: [3], reinplace_inplaceable_ops_core/finalize_rewrite: [
            6, 7, 8, 10, 12, 13, 34, 35, 36, 38, 43, 44, 46, 47, 48, 49, 53, 54, 55, 56, 57, 58, 59, 60,
            69, 70, 71, 72, 73, 74, 75, 77, 78, 79, 80, 81, 82, 85, 88, 89, 90, 93, 94, 95, 96, 97, 98,
            99, 100, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116], reinplace_inplaceable_ops_core/finalize_rewrite/<genexpr>: [
            0, 1], reinplace_inplaceable_ops_core/get_input_copybacks_after_candidate/<genexpr>: [1, 2,
            3, 4, 5], reinplace_inplaceable_ops_core/redirect_uses: [2, 3, 4, 5, 6, 8, 19, 20, 21, 23],
          reinplace_inplaceable_ops_core/writes_storage/<genexpr>: [1, 2], scatter_always_uses_mutation: [
            1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [0, 1, 2, 3], should_reinplace_scatter: [
            8, 13, 14, 15, 19, 22, 23]}
    triggers:
      - {ops: [select_scatter], traits: []}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          select_int = torch.ops.aten.select.int(arg0_1, -1, -1)
          copy__default = torch.ops.aten.copy_.default(select_int, arg1_1)
          return (arg0_1,)
  - title: slice_scatter then copy_ returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y = slice_scatter(x, a)
        - copy_(x, y)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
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
        needs: [a write, op slice_scatter]
        may_need: [op copy, particular values, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {_inplace_generalized_scatter: [3, 4, 5, 6, 7, 11, 12, 13, 14, 17, 18, 19, 24], _is_control_deps_ordering_only_use: [
            9, 13], reinplace_inplaceable_ops_core: [709, 710, 712, 717, 718, 719, 720, 721, 722, 723],
          reinplace_inplaceable_ops_core/<genexpr>: [0, 1, 2], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
            3, 4, 6, 11, 12, 13, 15, 16, 18, 21, 22, 41], reinplace_inplaceable_ops_core/can_inplace: [
            73, 77, 78, 100, 101, 105], reinplace_inplaceable_ops_core/cannot_refresh_lowering_metadata: [
            3], reinplace_inplaceable_ops_core/finalize_rewrite: [6, 7, 8, 10, 12, 13, 34, 35, 36, 38,
            43, 44, 46, 47, 48, 49, 53, 54, 55, 56, 57, 58, 59, 60, 69, 70, 71, 72, 73, 74, 75, 77, 78,
            79, 80, 81, 82, 85, 88, 89, 90, 93, 94, 95, 96, 97, 98, 99, 100, 102, 103, 104, 105, 106,
            107, 108, 109, 110, 111, 112, 113, 114, 115, 116], reinplace_inplaceable_ops_core/finalize_rewrite/<genexpr>: [
            0, 1], reinplace_inplaceable_ops_core/get_input_copybacks_after_candidate/<genexpr>: [1, 2,
            3, 4, 5], reinplace_inplaceable_ops_core/redirect_uses: [2, 3, 4, 5, 6, 8, 19, 20, 21, 23],
          reinplace_inplaceable_ops_core/writes_storage/<genexpr>: [1, 2], scatter_always_uses_mutation: [
            1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [0, 1, 2, 3], should_reinplace_scatter: [
            8, 13, 14, 15, 19, 22, 23]}
    triggers:
      - {ops: [slice_scatter], traits: []}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          slice_tensor = torch.ops.aten.slice.Tensor(arg0_1)
          copy__default = torch.ops.aten.copy_.default(slice_tensor, arg1_1)
          return (arg0_1,)
  - title: fill_diagonal_ then clone returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1], values: [-1.0]}
      body:
        - fill_diagonal_(x, -2)
        - y = clone(x)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1370)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, op fill_diagonal_]
        may_need: [op as_strided, op clone, op fill, particular values, size=, storage_offset=, storage_offset=0,
          stride=, value=, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {_is_control_deps_ordering_only_use: [9, 13], reinplace_inplaceable_ops_core/finalize_rewrite: [
            79], reinplace_inplaceable_ops_core/redirect_uses: [5, 6, 8, 19, 20, 21]}
    triggers:
      - {ops: [fill_diagonal_], traits: []}
    generated: |-
      def forward(self, arg0_1):
          full_default = torch.ops.aten.full.default([1], -2, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          as_strided_default = torch.ops.aten.as_strided.default(arg0_1, [1], [2], 0)
          copy__default = torch.ops.aten.copy_.default(as_strided_default, full_default)
          return (arg0_1,)
  - title: index_fill_ then clone returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        a: {dtype: int64, shape: [1], values: [-1]}
        x: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - index_fill_(x, 0, a, 0.0)
        - y = clone(x)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1370)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, op index_fill]
        may_need: [integer, op clone, particular arguments, particular values, value=, varied values]
        entry: reinplace_inplaceable_ops_core
        lines: {_is_control_deps_ordering_only_use: [9, 13], reinplace_inplaceable_ops_core/finalize_rewrite: [
            79], reinplace_inplaceable_ops_core/redirect_uses: [5, 6, 8, 19, 20, 21]}
    triggers:
      - {ops: [index_fill], traits: [integer]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          scalar_tensor = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          full_default = torch.ops.aten.full.default([1], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          index_put = torch.ops.aten.index_put_.default(arg0_1, [arg1_1], full_default)
          return (arg0_1,)
upstream: null
# This join is model-labelled.
same_as: [inductor/pass/reinplace_inplaceable_ops_core/alias/aliased, inductor/pass/reinplace_inplaceable_ops_core/alias/op
    diagonal_scatter, inductor/pass/reinplace_inplaceable_ops_core/alias/op index_put, inductor/pass/reinplace_inplaceable_ops_core/alias/op
    select_scatter]
