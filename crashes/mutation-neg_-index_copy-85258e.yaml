format: 3
title: custom_op with index_copy of a transposed tensor writes -3, not 5
kind: mutation
severity: bug
signature: inductor/pass/reinplace_inplaceable_ops_core/result/op custom_op,op index_copy,strided
replay: python -m fuzz replay crashes/mutation-neg_-index_copy-85258e.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
    a: {dtype: int64, shape: [2], values: [1, 1]}
    b: {dtype: float32, shape: [2, 2, 2], values: [-1.0, 0.0, 4.0, 3.0, 2.0, 1.0, -2.0, -3.0]}
  setup:
    - x = permute(base, [0, 2, 1])
  body:
    - step: custom_op(x, mutates=[0])
      regions:
        - parameters: [y1]
          body:
            - neg_(y1)
          outputs: []
    - y2 = index_copy(x, -3, a, b)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: base
  element: [7]
  eager: 5.0
  compiled: -3.0
  float64: 5.0
  wrong: 4 of 8
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: reinplace_inplaceable_ops_core (_inductor/fx_passes/reinplace.py:1432)
cured_by: [pass reinplace_inplaceable_ops_core]
related:
  - mutation-custom_op-add-00454d.yaml
  - value-clone-copy-5d839a.yaml
  - value-flip-_foreach_add-aac56e.yaml
  - value-view-index_add-7ce9e7.yaml
  - alias-neg_-clone-540680.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [reinplace_inplaceable_ops_core]
    harm: result
    needs: [op custom_op, op index_copy, strided]
    may_need: [integer, mutates=, particular arguments]
    entry: reinplace_inplaceable_ops_core
    lines: {reinplace_inplaceable_ops_core: [709, 710, 712, 717, 718, 719, 721, 722, 723], reinplace_inplaceable_ops_core/<genexpr>: [
        0, 1, 2], reinplace_inplaceable_ops_core/finalize_rewrite: [55, 56, 57, 58, 59, 60, 69, 70, 71,
        72, 73, 74, 75, 77, 78, 79, 80, 81, 82], should_reinplace_index_put: [7, 8, 10, 11, 13, 15], should_reinplace_index_put/<genexpr>: [
        0, 1, 2]}
triggers:
  - {ops: [custom_op, index_copy], traits: [integer, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1):
      op_cd53c760_default = torch.ops.stridefuzz.op_cd53c760.default(arg0_1)
      index_put = torch.ops.aten.index_put_.default(arg0_1, [arg1_1], arg2_1)
      clone = torch.ops.aten.clone.default(arg0_1, memory_format = torch.contiguous_format)
      copy_ = torch.ops.aten.copy_.default(arg0_1, arg0_1)
      return (clone,)
upstream: null
