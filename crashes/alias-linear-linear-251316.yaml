format: 3
title: linear then linear with pre_grad_fusion_options returns outputs that wrongly share storage
kind: alias
severity: bug
signature: inductor/pass/apply_group_batch_fusion/alias/op linear,pre_grad_fusion_options
replay: python -m fuzz replay crashes/alias-linear-linear-251316.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1], values: [-1.0]}
    a: {dtype: float32, shape: [1, 1], values: [0.0]}
    b: {dtype: float32, shape: [1, 1], values: [1.0]}
    c: {dtype: float32, shape: [1, 1], values: [-1.0]}
  body:
    - y1 = linear(x, a)
    - y2 = linear(b, c)
  outputs: [y1, y2]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_linear: {min_fuse_set_size: 2}}}}
divergence:
  where: y2
  with: y1
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
cured_by: [pass apply_group_batch_fusion]
related:
  - alias-linear-linear-e2a286.yaml
  - error-clamp-clamp-2108b9.yaml
  - error-linear-linear-6ae209.yaml
  - alias-detach-detach-5588e0.yaml
  - alias-linear-linear-7d2cc9.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: alias
    needs: [op linear, pre_grad_fusion_options]
    may_need: [dtype=, op mm, op mul, op permute, op squeeze, op sum, op t, op to, op transpose, op unsqueeze,
      particular values, varied values]
    entry: apply_group_batch_fusion
    lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [1],
      _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27,
        32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47, 49, 50, 51,
        52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
        0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15],
      get_fusion_candidates: [16, 38, 39, 40]}
  - release: 2.13.0+cpu
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: alias
    needs: [op linear, pre_grad_fusion_options]
    may_need: [dtype=, op mm, op mul, op permute, op squeeze, op sum, op t, op to, op transpose, op unsqueeze,
      particular values, varied values]
    entry: apply_group_batch_fusion
    lines: {PreGradBatchLinearFusion.fuse: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
        18, 21, 22, 23, 25, 26, 27, 29, 30, 31, 33, 34, 36, 37, 38, 39, 41, 42, 43, 45, 76, 77, 78, 79,
        80, 81, 82, 83, 84, 85], PreGradBatchLinearFusion.fuse/<genexpr>: [0], _OrderedSet.__contains__: [
        1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [1], _OrderedSet.__len__: [1], apply_group_batch_fusion: [
        12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27, 31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [
        24, 41, 42, 47, 49, 50, 51, 52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
        0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15],
      get_fusion_candidates: [16, 38, 39, 40]}
triggers:
  - {ops: [linear], traits: [pre_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
      cat = torch.ops.aten.cat.default([arg0_1, arg2_1])
      view = torch.ops.aten.reshape.default(cat, [2, 1, 1])
      cat_1 = torch.ops.aten.cat.default([arg1_1, arg3_1])
      view_1 = torch.ops.aten.reshape.default(cat_1, [2, 1, 1])
      permute = torch.ops.aten.permute.default(view_1, [0, 2, 1])
      mul = torch.ops.aten.mul.Tensor(view, permute)
      unbind = torch.ops.aten.unbind.int(mul)
      getitem = unbind[0]
      getitem_1 = unbind[1]
      return (getitem, getitem_1)
upstream: null
