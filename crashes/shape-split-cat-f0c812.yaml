format: 3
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
blame: split_cat_to_slices (_inductor/fx_passes/split_cat.py:2450)
cured_by: [pattern split_cat_to_slices]
related:
  - alias-split-stack-5b19dc.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [split_cat_to_slices]
    harm: result
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, particular sizes, particular values, size 1, sliced, split_sizes=,
      varied values]
    entry: split_cat_to_slices
    lines: {split_cat_to_slices: [10, 12, 13, 14, 18, 19, 20, 21, 22, 24, 25, 26, 28, 29, 30, 31, 32,
        33, 34, 35, 39, 40, 42, 43, 44, 45, 46], split_cat_to_slices/<genexpr>: [0], split_cat_to_slices/<listcomp>: [
        0], update_args_from_split_getitem: [10, 12, 13, 16, 17]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [split_cat_to_slices]
    harm: result
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, particular sizes, particular values, size 1, sliced, split_sizes=,
      varied values]
    entry: split_cat_to_slices
    lines: {split_cat_to_slices: [10, 12, 13, 14, 18, 19, 20, 21, 22, 24, 25, 26, 28, 29, 30, 31, 32,
        33, 34, 35, 39, 40, 42, 43, 44, 45, 46], split_cat_to_slices/<genexpr>: [0], split_cat_to_slices/<listcomp>: [
        0], update_args_from_split_getitem: [10, 12, 13, 16, 17]}
triggers:
  - {ops: [cat, split], traits: [pre_grad_fusion_options]}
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
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
