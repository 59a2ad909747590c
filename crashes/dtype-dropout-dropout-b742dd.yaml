format: 3
title: dropout with p=0.0 and training=False then dropout with p=0.0 and training=False of an int64 tensor with pre_grad_fusion_options returns dtype float32, not int64
kind: dtype
severity: bug
signature: inductor/pass/apply_group_batch_fusion/result/op dropout,particular arguments,pre_grad_fusion_options
replay: python -m fuzz replay crashes/dtype-dropout-dropout-b742dd.yaml
program:
  inputs:
    x: {dtype: int64, shape: [1], values: [-1]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y1 = dropout(x, p=0.0, training=False)
    - y2 = dropout(a, p=0.0, training=False)
  outputs: [y1, y2]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_dropout: {min_fuse_set_size: 2}}}}
divergence:
  where: y1
  eager: int64
  compiled: float32
first_wrong_stage: inductor
blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1790)
cured_by: [pass apply_group_batch_fusion]
related:
  - stride-dropout-dropout-4edb11.yaml
  - alias-layer_norm-layer_norm-131724.yaml
  - error-clamp-clamp-2108b9.yaml
  - error-linear-linear-6ae209.yaml
  - alias-linear-linear-251316.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: result
    needs: [op dropout, particular arguments, pre_grad_fusion_options]
    may_need: [particular values, varied values]
    entry: apply_group_batch_fusion
    lines: {_OrderedSet.__contains__: [1], _OrderedSet.__init__: [1, 2, 4], _OrderedSet.__iter__: [1],
      _OrderedSet.__len__: [1], apply_group_batch_fusion: [12, 13, 15, 16, 17, 18, 20, 22, 25, 26, 27,
        32, 33, 36, 37, 39, 40, 41, 45], find_independent_subset_greedy: [24, 41, 42, 47, 49, 50, 51,
        52, 54, 55, 56, 60, 61, 62, 64, 65, 66, 71, 76, 77, 79], find_independent_subset_greedy/<dictcomp>: [
        0], find_independent_subset_greedy/find_dependent_nodes: [1, 2, 4, 5, 6, 7, 8, 11, 12, 13, 15],
      get_fusion_candidates: [16, 38, 39, 40]}
triggers:
  - {ops: [dropout], traits: [integer, pre_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
      view = torch.ops.aten.reshape.default(cat, [2, 1])
      unbind = torch.ops.aten.unbind.int(view)
      getitem = unbind[0]
      getitem_1 = unbind[1]
      return (getitem, getitem_1)
upstream: null
