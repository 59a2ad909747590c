format: 3
title: linear then linear with pre_grad_fusion_options returns outputs that wrongly share storage
kind: alias
severity: bug
signature: 'inductor/pass/apply_group_batch_fusion/alias/op linear,pre_grad_fusion_options #9bdad5'
replay: python -m fuzz replay crashes/alias-linear-linear-e2a286.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1], values: [-1.0]}
    a: {dtype: float32, shape: [1, 1], values: [0.0]}
    b: {dtype: float32, shape: [1, 1], values: [1.0]}
  body:
    - y1 = linear(x, a)
    - y2 = linear(x, b)
  outputs: [y1, y2]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_linear_lhs: {min_fuse_set_size: 2}}}}
divergence:
  where: y2
  with: y1
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: BatchLinearLHSFusion.fuse (_inductor/fx_passes/group_batch_fusion.py:576)
cured_by: [pass apply_group_batch_fusion]
related:
  - alias-linear-linear-251316.yaml
  - error-clamp-clamp-2108b9.yaml
  - error-linear-linear-6ae209.yaml
  - alias-detach-detach-5588e0.yaml
  - alias-linear-linear-7d2cc9.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: alias
    needs: [op linear, pre_grad_fusion_options]
    may_need: [dtype=, op mm, op mul, op permute, op squeeze, op sum, op t, op to, op transpose, op unsqueeze,
      particular values, varied values]
    entry: apply_group_batch_fusion
    lines: {BatchLinearLHSFusion.fuse: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15, 16, 17, 20, 22,
        23, 24, 26, 27, 28, 30, 31, 33, 48, 49, 50, 52, 53, 54, 56, 57, 60, 61, 62, 63, 65, 66, 67, 68],
      _OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [1], _OrderedSet.__len__: [
        1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27, 31, 32, 35, 36, 38,
        39, 40, 44], find_independent_subset_greedy: [24, 41, 42, 47, 49, 50, 51, 52, 54, 55, 56, 60,
        61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [0], find_independent_subset_greedy/find_dependent_nodes: [
        1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15], get_fusion_candidates: [16, 38, 39, 40]}
triggers:
  - {ops: [linear], traits: [pre_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1):
      cat = torch.ops.aten.cat.default([arg1_1, arg2_1])
      permute = torch.ops.aten.permute.default(cat, [1, 0])
      mm = torch.ops.aten.mm.default(arg0_1, permute)
      split_with_sizes = torch.ops.aten.split_with_sizes.default(mm, [1, 1], 1)
      getitem = split_with_sizes[0]
      getitem_1 = split_with_sizes[1]
      return (getitem, getitem_1)
upstream: null
