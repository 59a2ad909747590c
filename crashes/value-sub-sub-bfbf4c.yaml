format: 3
title: sub with alpha=0 then sub with alpha=0 with post_grad_fusion_options returns 2, not 1
kind: value
severity: bug
signature: inductor/pass/apply_group_batch_fusion/result/op sub,particular arguments,post_grad_fusion_options
replay: python -m fuzz replay crashes/value-sub-sub-bfbf4c.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
    b: {dtype: float32, shape: [1], values: [1.0]}
    c: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y1 = sub(x, a, alpha=0)
    - y2 = sub(b, c, alpha=0)
  outputs: [y1, y2]
compile: {backend: inductor, device: cpu, options: {post_grad_fusion_options: {batch_aten_sub: {min_fuse_set_size: 2}}}}
divergence:
  where: y2
  element: [0]
  eager: 1.0
  compiled: 2.0
  float64: 1.0
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: BatchPointwiseMathOpsPostGradFusion.fuse (_inductor/fx_passes/group_batch_fusion.py:483)
cured_by: [pass apply_group_batch_fusion]
related:
  - alias-linear-linear-7d2cc9.yaml
  - alias-layer_norm-layer_norm-131724.yaml
  - dtype-sigmoid-sigmoid-8ef3a4.yaml
  - error-clamp-clamp-2108b9.yaml
  - error-linear-linear-6ae209.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: result
    needs: [op sub, particular arguments, post_grad_fusion_options]
    may_need: [alpha=, alpha=0]
    entry: apply_group_batch_fusion
    lines: {BatchPointwiseMathOpsPostGradFusion.fuse: [1, 2, 3, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16,
        18, 19, 22, 23, 24, 25, 27, 28, 29, 30, 31, 33, 34, 35, 36, 37, 38], BatchPointwiseMathOpsPostGradFusion.fuse/<listcomp>: [
        0], _OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [1],
      _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27,
        31, 32, 35, 36, 38, 39, 40, 44], find_independent_subset_greedy: [24, 41, 42, 47, 49, 50, 51,
        52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
        0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15],
      get_fusion_candidates: [38, 39, 40]}
triggers:
  - {ops: [sub], traits: [post_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1, arg3_1):
      unsqueeze = torch.ops.aten.unsqueeze(arg0_1, dim = 0)
      unsqueeze_1 = torch.ops.aten.unsqueeze(arg2_1, dim = 0)
      cat = torch.ops.aten.cat([unsqueeze, unsqueeze_1], dim = 0)
      unsqueeze_2 = torch.ops.aten.unsqueeze(arg1_1, dim = 0)
      unsqueeze_3 = torch.ops.aten.unsqueeze(arg3_1, dim = 0)
      cat_1 = torch.ops.aten.cat([unsqueeze_2, unsqueeze_3], dim = 0)
      sub_tensor = torch.ops.aten.sub.Tensor(cat, cat_1)
      select_1 = torch.ops.aten.select(sub_tensor, 0, 1)
      select = torch.ops.aten.select(sub_tensor, 0, 0)
      return (select, select_1)
upstream: null
