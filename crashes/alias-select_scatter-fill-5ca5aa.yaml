format: 3
title: slice_scatter with end=-1 then copy_ returns its input, not a copy
kind: alias
severity: bug
signature: inductor/pass graph_call_function/alias
replay: python -m fuzz replay crashes/alias-select_scatter-fill-5ca5aa.yaml
program:
  inputs:
    x: {dtype: float32, shape: [4], values: [-1.0, 0.0, 1.0, 2.0]}
    a: {dtype: float32, shape: [3], values: [0.0, -2.0, -1.0]}
  body:
    - y = slice_scatter(x, a, end=-1)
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
related:
  - alias-neg_-clone-540680.yaml
  - mutation-custom_op-add-00454d.yaml
  - stride-as_strided-index_add-c653f4.yaml
  - alias-setitem-clone-c00cf1.yaml
  - value-clone-copy-5d839a.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [reinplace_inplaceable_ops_core]
    harm: alias
    needs: [a write, op slice_scatter]
    may_need: [end=, end=negative, op copy, particular arguments, particular values, varied values]
    entry: reinplace_inplaceable_ops_core
    lines: {reinplace_inplaceable_ops_core: [332, 333, 334, 335, 336, 571, 573, 575, 576], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
        1, 2, 4, 9, 10, 11, 13, 14, 17, 18, 33], reinplace_inplaceable_ops_core/can_inplace: [39, 40,
        44], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [1, 2, 15], scatter_always_uses_mutation: [
        1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [0, 1, 2, 3], should_reinplace_scatter: [
        8, 11, 14, 15]}
  - release: 2.16.0+cu132
    stage: pass
    parts: [reinplace_inplaceable_ops_core]
    harm: alias
    needs: [a write, op slice_scatter]
    may_need: [end=, end=negative, op copy, particular arguments, particular values, varied values]
    entry: reinplace_inplaceable_ops_core
    lines: {_inplace_generalized_scatter: [3, 4, 5, 6, 7, 11, 12, 13, 14, 17, 18, 19, 24], _inplace_generalized_scatter/<lambda>: [
        0], _is_control_deps_ordering_only_use: [9, 13], reinplace_inplaceable_ops_core: [709, 710, 712,
        717, 718, 719, 720, 721, 722, 723], reinplace_inplaceable_ops_core/<genexpr>: [0, 1, 2], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
        3, 4, 6, 11, 12, 13, 15, 16, 18, 21, 22, 41], reinplace_inplaceable_ops_core/can_inplace: [73,
        77, 78, 100, 101, 105], reinplace_inplaceable_ops_core/cannot_refresh_lowering_metadata: [3],
      reinplace_inplaceable_ops_core/finalize_rewrite: [6, 7, 8, 10, 12, 13, 34, 35, 36, 38, 43, 44, 46,
        47, 48, 49, 53, 54, 55, 56, 57, 58, 59, 60, 69, 70, 71, 72, 73, 74, 75, 77, 78, 79, 80, 81, 82,
        85, 88, 89, 90, 93, 94, 95, 96, 97, 98, 99, 100, 102, 103, 104, 105, 106, 107, 108, 109, 110,
        111, 112, 113, 114, 115, 116], reinplace_inplaceable_ops_core/finalize_rewrite/<genexpr>: [0,
        1], reinplace_inplaceable_ops_core/get_input_copybacks_after_candidate/<genexpr>: [1, 2, 3, 4,
        5], reinplace_inplaceable_ops_core/redirect_uses: [2, 3, 4, 5, 6, 8, 19, 20, 21, 23], reinplace_inplaceable_ops_core/writes_storage/<genexpr>: [
        1, 2], scatter_always_uses_mutation: [1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [0,
        1, 2, 3], should_reinplace_scatter: [8, 13, 14, 15, 19, 22, 23]}
triggers:
  - {ops: [slice_scatter], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      slice_tensor = torch.ops.aten.slice.Tensor(arg0_1, 0, None, -1)
      copy__default = torch.ops.aten.copy_.default(slice_tensor, arg1_1)
      return (arg0_1,)
other_programs:
  - title: select_scatter then fill_ of a 0-d tensor returns its input, not a copy
    kind: alias
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [], values: [-1.0]}
        x: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
      body:
        - y = select_scatter(x, a, 0, 1)
        - fill_(x, -5)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: inductor
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:796)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, op fill, op select_scatter]
        may_need: [0-d, index=, particular arguments, particular values, value=, value=negative, varied
            values]
        entry: reinplace_inplaceable_ops_core
        lines: {reinplace_inplaceable_ops_core: [332, 333, 334, 336], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
            1, 2, 4, 9, 10, 11, 13, 14, 17, 18, 33], reinplace_inplaceable_ops_core/can_inplace: [39,
            40, 44], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [1, 2, 3, 4, 15], scatter_always_uses_mutation: [
            1, 2, 3, 5], scatter_always_uses_mutation/<genexpr>: [0, 1, 2, 3], should_reinplace_scatter: [
            8, 11, 14, 15]}
    triggers:
      - {ops: [fill, select_scatter], traits: []}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          select_int = torch.ops.aten.select.int(arg0_1, 0, 1)
          copy__default = torch.ops.aten.copy_.default(select_int, arg1_1)
          full_default = torch.ops.aten.full.default([2], -5, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          copy_ = torch.ops.aten.copy_.default(arg0_1, full_default)
          return (arg0_1,)
  - title: put then copy_ returns its input, not a copy (triton-interpreter@sm90, simulated)
    kind: alias
    severity: bug
    program:
      inputs:
        b: {dtype: float32, shape: [1], values: [1.0]}
        a: {dtype: int64, shape: [1], values: [0]}
        x: {dtype: float32, shape: [1], values: [1.0]}
      body:
        - y = put(x, a, b)
        - copy_(x, y)
      outputs: [y]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      where: y
      with: x
      eager: false
      compiled: true
    first_wrong_stage: triton-interpreter@sm90
    blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1432)
    cured_by: [pass reinplace_inplaceable_ops_core]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pass
        parts: [reinplace_inplaceable_ops_core]
        harm: alias
        needs: [a write, op put]
        may_need: [integer, op copy, op flatten, op index_put, op reshape, particular values, shape=,
          varied values]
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
      - {ops: [put], traits: [integer]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          index_put = torch.ops.aten.index_put_.default(arg0_1, [arg1_1], arg2_1)
          return (arg0_1,)
upstream: null
