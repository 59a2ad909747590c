format: 2
title: split then cat with pre_grad_fusion_options returns shape [2, 1], not [1, 2]
kind: shape
severity: bug
signature: inductor/pattern split_cat_to_slices
replay: python -m fuzz replay crashes/shape-split-cat-f0c812.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 1], values: [-1.0, -2.0]}
  body:
    - y1, y2 = split(x, [1, 1])
    - y3 = cat([y1, y2], dim=1)
  outputs: [y3]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      split_cat_to_slices_pass: {}}}}
divergence:
  where: y3
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: inductor
blame: split_cat_to_slices (_inductor/fx_passes/split_cat.py)
cured_by: [pattern split_cat_to_slices]
triggers:
  - {ops: [cat, split], traits: [fused, pre_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
