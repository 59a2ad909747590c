format: 3
title: mm then div with enable_linear_binary_folding with freezing in a module under no_grad returns nan, not inf
kind: value
severity: bug
signature: inductor/pattern folded_op/value/extreme
replay: python -m fuzz replay crashes/value-mm-div-974f9a.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3], values: [-2.0, 2.0, 0.0, -3.0, 3.0, -1.0, -4.0, 1.0, -5.0]}
    a: {dtype: float32, shape: [3, 1], held: buffer, values: [-1.0, 1.0, 0.0]}
  around:
    - no_grad()
  body:
    - y1 = mm(x, a)
    - y2 = div(y1, 0.0)
  outputs: [y2]
compile: {backend: inductor, device: cpu, options: {freezing: true, enable_linear_binary_folding: true}}
divergence:
  where: y2
  element: [0, 0]
  eager: .inf
  compiled: .nan
  float64: .inf
  wrong: 3 of 3
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: binary_folding_init (_inductor/fx_passes/binary_folding.py:520)
cured_by: [pattern folded_op]
related:
  - value-mm-mul-fef34e.yaml
  - error-mm-mul-7956f7.yaml
  - value-conv3d-add-b4e42f.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [folded_op]
    harm: result
    needs: [enable_linear_binary_folding, freezing, module, other=0, under-no_grad]
    may_need: [dtype=, other=, particular arguments]
    entry: binary_folding_init
    lines: {binary_folding_init/_check_linear_and_broadcast_op: [1, 3, 4, 6, 7, 9, 11, 13, 14, 15, 20,
        23, 24, 28, 30, 51, 54], binary_folding_init/_create_new_linear_node: [1, 3, 5, 6, 8, 10, 11,
        13, 14, 16, 17, 35, 39, 40, 41, 42, 43, 44, 46, 47, 49, 50, 67, 68], binary_folding_init/_is_foldable_pattern: [
        1, 2, 3, 4, 5, 17, 19, 20, 21, 22], binary_folding_init/folded_op: [5, 6, 7, 8, 9, 10, 19, 20,
        21, 25, 31, 32, 34, 35, 43, 44, 45], binary_folding_init/resize_scalar_or_tensor_to_shape: [1,
        2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 36]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [folded_op]
    harm: result
    needs: [enable_linear_binary_folding, freezing, module, other=0, under-no_grad]
    may_need: [dtype=, other=, particular arguments]
    entry: binary_folding_init
    lines: {binary_folding_init/_check_linear_and_broadcast_op: [1, 3, 4, 6, 7, 9, 11, 13, 14, 15, 20,
        23, 24, 28, 30, 51, 54], binary_folding_init/_create_new_linear_node: [1, 2, 4, 5, 7, 9, 10, 12,
        13, 15, 16, 34, 35, 36, 37, 38, 39, 40, 42, 43, 45, 46, 63, 64], binary_folding_init/_is_foldable_pattern: [
        1, 2, 3, 4, 5, 17, 19, 20, 21, 22], binary_folding_init/folded_op: [5, 6, 7, 8, 9, 10, 19, 20,
        21, 22, 28, 29, 31, 32, 37, 38, 39], binary_folding_init/resize_scalar_or_tensor_to_shape: [1,
        2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 36]}
triggers:
  - {ops: [div, mm], traits: [enable_linear_binary_folding, freezing, module, under-no_grad]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg1_1):
      permute_default = self._frozen_param2
      _mkl_reorder_linear_weight = self._frozen_param3
      _mkl_linear = torch.ops.mkl._mkl_linear(arg1_1, _mkl_reorder_linear_weight, permute_default, None, 3)
      return (_mkl_linear,)
also_named:
  - inductor/pattern folded_op/value
upstream: null
