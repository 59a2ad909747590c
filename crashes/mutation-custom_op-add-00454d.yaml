format: 3
title: custom_op writes -1, not 1
kind: mutation
severity: bug
signature: inductor/pass reinplace_inplaceable_ops_core/value/custom_op
replay: python -m fuzz replay crashes/mutation-custom_op-add-00454d.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - neg(x, out=a)
    - step: custom_op(x, a, mutates=[0])
      regions:
        - parameters: [y1, y2]
          body:
            - neg_(y1)
          outputs: []
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  where: a
  element: [0]
  eager: 1.0
  compiled: -1.0
  float64: 1.0
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1458)
cured_by: [pass reinplace_inplaceable_ops_core]
related:
  - error-take_along_dim-neg-a7b08c.yaml
  - alias-neg_-clone-540680.yaml
  - error-as_strided-copy-05b9a6.yaml
  - stride-as_strided-index_add-c653f4.yaml
  - value-clone-copy-5d839a.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [reinplace_inplaceable_ops_core]
    harm: result
    needs: [op custom_op]
    may_need: [mutates=, op neg, out=, particular arguments]
    entry: reinplace_inplaceable_ops_core
    lines: {_is_control_deps_ordering_only_use: [9, 10, 13], _updated_base_offset: [3], reinplace_inplaceable_ops_core: [
        730, 731, 733, 734, 735, 736, 737, 738, 739, 740, 741, 742, 744, 745, 749], reinplace_inplaceable_ops_core/any_use_of_views_after_node: [
        3, 4, 6, 11, 12, 13, 15, 16, 18, 21, 22, 41], reinplace_inplaceable_ops_core/can_inplace: [2,
        9, 19, 22, 25, 28, 30, 35, 36, 61, 62, 88, 90, 91, 92, 93, 95, 100, 101, 105], reinplace_inplaceable_ops_core/can_inplace/<listcomp>: [
        0, 1, 2, 3], reinplace_inplaceable_ops_core/can_inplace/_overlap: [1, 2], reinplace_inplaceable_ops_core/cannot_refresh_lowering_metadata: [
        3], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg: [1, 2, 4, 7, 8, 10, 11, 19, 20,
        22], reinplace_inplaceable_ops_core/copy_node_for_reinplaced_arg/<genexpr>: [0, 2, 5, 6], reinplace_inplaceable_ops_core/finalize_rewrite: [
        6, 7, 8, 10, 12, 13, 15, 17, 18, 19, 20, 21, 31, 34, 35, 36, 38, 43, 44, 46, 47, 48, 49, 53, 54,
        85, 88, 89, 90, 93, 94, 95, 96, 97, 98, 99, 100, 102, 103, 104, 105, 106, 107, 108, 109, 110,
        111, 112, 113], reinplace_inplaceable_ops_core/finalize_rewrite/<genexpr>: [0, 1], reinplace_inplaceable_ops_core/get_input_copybacks_after_candidate: [
        1, 2, 4], reinplace_inplaceable_ops_core/get_input_copybacks_after_candidate/<genexpr>: [0, 1,
        2, 3, 4, 5], reinplace_inplaceable_ops_core/get_mutated_output_indices: [2, 4, 5, 7, 8, 9, 11,
        12, 13, 14, 15, 16, 17], reinplace_inplaceable_ops_core/log_inplace_results: [9, 11, 22, 29, 30,
        34, 35, 36, 37, 38, 41, 42], reinplace_inplaceable_ops_core/record_copyback: [11, 14, 15], reinplace_inplaceable_ops_core/redirect_uses: [
        2, 3, 4, 5, 6, 8, 19, 20, 21, 23], reinplace_inplaceable_ops_core/reinplace_and_refine_tensors_to_clone: [
        3, 4, 7, 8, 11, 18, 19, 22, 23, 24, 26, 31, 32, 33, 34, 35, 43, 55, 56, 57, 59, 61, 62, 64, 65,
        69, 77, 78, 79, 80, 81, 82, 83, 85], reinplace_inplaceable_ops_core/reinplace_and_refine_tensors_to_clone/<listcomp>: [
        0, 1, 2, 3, 4, 5], reinplace_inplaceable_ops_core/reinplace_and_refine_tensors_to_clone/tensor_with_same_storage_already_reinplaced: [
        1, 5], reinplace_inplaceable_ops_core/resolve_getitem_replacements: [8, 10, 37], reinplace_inplaceable_ops_core/resolve_getitem_replacements/visit: [
        1, 2, 3, 5, 7, 8], reinplace_inplaceable_ops_core/resolve_getitem_replacements/visit/<listcomp>: [
        0], reinplace_inplaceable_ops_core/same_layout: [1, 2, 3, 10, 11], reinplace_inplaceable_ops_core/same_layout/<genexpr>: [
        0, 1, 2, 3, 4, 5, 7]}
  - release: 2.13.0+cpu
    stage: cpp
    parts: [aten.neg]
    harm: result
    may_need: [out=, particular arguments]
    entry: make_pointwise
    lines: {CppOverrides.neg: [2], CppScheduling._why_fuse_nodes: [5], CppScheduling.get_fusion_pair_priority: [
        1, 5]}
triggers:
  - {ops: [custom_op], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr0)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = decltype(tmp0)(-tmp0);
                  out_ptr0[static_cast<int64_t>(0L)] = tmp1;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
  extern "C"  void  kernel(const float* in_ptr0,
                         float* out_ptr1)
  {
      std::atomic<int> inductor_cpu_integer_div_error{0};
      inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
      {
          {
              {
                  auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                  auto tmp1 = decltype(tmp0)(-tmp0);
                  out_ptr1[static_cast<int64_t>(0L)] = tmp1;
              }
          }
      }
      inductor_cpu_integer_div_error_flag = nullptr;
      inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
  }
upstream: null
