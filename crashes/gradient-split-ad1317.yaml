format: 3
title: split with pre_grad_fusion_options returns a tensor with requires_grad but no grad_fn
kind: gradient
severity: bug
reason: requires_grad but no grad_fn in place of a gradient
signature: inductor/pattern/remove_split_with_size_one/requires_grad but no grad_fn in place of a gradient/pre_grad_fusion_options
replay: python -m fuzz replay crashes/gradient-split-ad1317.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], requires_grad: true, values: [-1.0]}
  body:
    - y, = split(x, 1)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      remove_split_with_size_one_pass: {}}}}
divergence:
  where: y
  eager: a gradient
  compiled: requires_grad but no grad_fn
  aspect: history
first_wrong_stage: inductor
blame: remove_split_with_size_one (_inductor/fx_passes/split_cat.py:274)
cured_by: [pattern remove_split_with_size_one]
related:
  - alias-split-stack-5b19dc.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [remove_split_with_size_one]
    harm: result
    words: requires_grad but no grad_fn in place of a gradient
    needs: [pre_grad_fusion_options]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, layout=, memory_format=, particular sizes,
      pin_memory=False, size 1, size=, 'size=[]', split_size=]
triggers:
  - {ops: [split], traits: [backward, pre_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
