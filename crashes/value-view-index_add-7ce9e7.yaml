format: 3
title: scan with view and index_add returns 48, not 1
kind: value
severity: bug
signature: inductor/pass/reinplace_inplaceable_ops_core/result/op index_add,op scan,op view
replay: python -m fuzz replay crashes/value-view-index_add-7ce9e7.yaml
program:
  inputs:
    c: {dtype: float32, shape: [1, 1, 3, 15], values: [-17.0, 2.0, -2.0, -18.0, 14.0, 15.0, -8.0, 16.0,
        -14.0, -23.0, -15.0, 20.0, 1.0, -21.0, 9.0, 18.0, 11.0, -12.0, 4.0, -10.0, 21.0, -5.0, -22.0,
        0.0, -20.0, -19.0, 19.0, -7.0, -9.0, -3.0, 7.0, 5.0, -4.0, -1.0, 10.0, -11.0, -16.0, 3.0, -6.0,
        6.0, 13.0, 8.0, 12.0, 17.0, -13.0]}
    x: {dtype: float32, shape: [5, 3, 1], values: [6.0, 2.0, 1.0, -7.0, -4.0, 4.0, 7.0, -2.0, -3.0, -1.0,
        5.0, -5.0, 0.0, 3.0, -6.0]}
    b: {dtype: int64, shape: [3], values: [0, 0, 0]}
    a: {dtype: float32, shape: [1, 5, 3, 1], values: [-2.0, -3.0, 1.0, -8.0, 0.0, -6.0, 3.0, 5.0, -7.0,
        -5.0, -4.0, 6.0, 4.0, -1.0, 2.0]}
  body:
    - step: y7, y8 = scan(x, a)
      regions:
        - parameters: [y1, y2]
          body:
            - y3 = add(y1, y2)
            - y4 = clone(y3)
            - y5 = view(y4, [1, 1, 1, 15])
            - y6 = index_add(y5, -2, b, c)
          outputs: [y4, y6]
  outputs: [y7]
compile: {backend: inductor, device: cpu}
divergence:
  where: y7
  element: [3, 2, 0]
  eager: 1.0
  compiled: 48.0
  float64: 1.0
  wrong: 15 of 15
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1625)
cured_by: [pass reinplace_inplaceable_ops_core]
related:
  - mutation-custom_op-add-00454d.yaml
  - stride-as_strided-index_add-c653f4.yaml
  - mutation-neg_-index_copy-85258e.yaml
  - value-clone-copy-5d839a.yaml
  - value-flip-_foreach_add-aac56e.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [reinplace_inplaceable_ops_core]
    harm: result
    needs: [op index_add, op scan, op view]
    may_need: [integer, particular sizes, size 1]
    entry: reinplace_inplaceable_ops_core
    lines: {_is_control_deps_ordering_only_use: [9, 13], reinplace_inplaceable_ops_core: [35, 40, 43,
        44, 45, 46, 47, 48, 49, 51, 81, 91, 92, 93, 94, 95, 96, 98, 99, 100, 103, 106, 108, 112, 127,
        129, 144, 145, 146, 151, 152, 194, 204, 341, 365, 368, 412, 413, 414, 451, 470, 557, 582, 700,
        701, 702, 703, 706, 707, 708, 709, 710, 712, 715, 716, 717, 718, 719, 721, 722, 723, 729, 750,
        772, 854, 884, 916], reinplace_inplaceable_ops_core/<dictcomp>: [0, 1, 2, 3], reinplace_inplaceable_ops_core/<genexpr>: [
        0, 1, 2], reinplace_inplaceable_ops_core/<listcomp>: [0], reinplace_inplaceable_ops_core/all_can_inplace: [
        1], reinplace_inplaceable_ops_core/all_can_inplace/<genexpr>: [0], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
        3, 4, 6, 11, 12, 13, 15, 16, 18, 41], reinplace_inplaceable_ops_core/can_inplace: [2, 9, 19, 22,
        25, 28, 30, 35, 36, 61, 62, 63, 64, 65, 67, 70, 71, 72, 88, 106, 133, 134], reinplace_inplaceable_ops_core/can_inplace/<genexpr>: [
        0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/<listcomp>: [0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/_overlap: [
        1, 2], reinplace_inplaceable_ops_core/cannot_refresh_lowering_metadata: [3], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [
        1, 2, 4, 7, 8, 10, 11, 19, 20, 22], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg/<genexpr>: [
        0], reinplace_inplaceable_ops_core/finalize_rewrite: [2, 3, 6, 7, 36, 38, 43, 44, 46, 47, 48,
        49, 53, 54, 55, 56, 57, 58, 59, 60, 69, 70, 71, 72, 73, 74, 75, 77, 78, 79, 80, 81, 82, 85, 88,
        89, 90, 93, 94, 95, 96, 97, 98, 99, 100, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112,
        113, 114, 115, 116], reinplace_inplaceable_ops_core/finalize_rewrite/<genexpr>: [0, 1], reinplace_inplaceable_ops_core/get_input_copybacks_after_candidate: [
        1, 2, 4], reinplace_inplaceable_ops_core/get_input_copybacks_after_candidate/<genexpr>: [0], reinplace_inplaceable_ops_core/lowering_ancestors: [
        1, 2, 4, 7, 13], reinplace_inplaceable_ops_core/lowering_ancestors/<listcomp>: [0, 2, 3], reinplace_inplaceable_ops_core/record_copyback: [
        1], reinplace_inplaceable_ops_core/redirect_uses: [2, 3, 4, 5, 6, 8, 19, 20, 21, 23], reinplace_inplaceable_ops_core/writes_storage: [
        1, 5, 7], reinplace_inplaceable_ops_core/writes_storage/<genexpr>: [0], should_reinplace_index_put: [
        7, 8, 10, 11, 13, 15], should_reinplace_index_put/<genexpr>: [0, 1, 2]}
triggers:
  - {ops: [index_add, scan, view], traits: [integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1):
      _local_scalar_dense = torch.ops.aten._local_scalar_dense.default(arg0_1)
      ge_1 = _local_scalar_dense >= 0
      _assert_scalar_default = torch.ops.aten._assert_scalar.default(ge_1, "Runtime assertion failed for expression u0 >= 0 on node 'ge_1'")
      le = _local_scalar_dense <= 0
      _assert_scalar_default_1 = torch.ops.aten._assert_scalar.default(le, "Runtime assertion failed for expression u0 <= 0 on node 'le'")
      lt_1 = _local_scalar_dense < 1
      _assert_scalar_default_2 = torch.ops.aten._assert_scalar.default(lt_1, "Runtime assertion failed for expression u0 < 1 on node 'lt_1'")
      ge = _local_scalar_dense >= 0
      _assert_scalar = torch.ops.aten._assert_scalar.default(ge, '')
      lt = _local_scalar_dense < 1
      _assert_scalar_1 = torch.ops.aten._assert_scalar.default(lt, '')
      select = torch.ops.aten.select.int(arg3_1, 0, 0)
      add = torch.ops.aten.add.Tensor(arg2_1, select)
      view = torch.ops.aten.view.default(add, [1, 1, 1, 15])
      index_put_ = torch.ops.aten.index_put_.default(view, [None, None, arg4_1], arg5_1, True)
      select_1 = torch.ops.aten.select.int(arg1_1, 0, 0)
      copy_ = torch.ops.aten.copy_.default(select_1, index_put_)
      add_1 = torch.ops.aten.add.Tensor(arg0_1, 1)
      return (add_1, arg1_1, add, arg3_1)
upstream: null
