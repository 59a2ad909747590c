format: 3
title: unbind then stack with pre_grad_fusion_options returns a tensor with requires_grad but no grad_fn
kind: gradient
severity: bug
reason: requires_grad but no grad_fn in place of a gradient
signature: inductor/pattern/merge_unbind_stack/requires_grad but no grad_fn in place of a gradient/pre_grad_fusion_options
replay: python -m fuzz replay crashes/gradient-unbind-stack-851fe4.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], requires_grad: true, values: [-2.0, -1.0]}
  body:
    - y1, y2 = unbind(x)
    - y3 = stack([y1, y2])
  outputs: [y3]
  backward: true
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      unbind_stack_pass: {}}}}
divergence:
  where: y3
  eager: a gradient
  compiled: requires_grad but no grad_fn
  aspect: history
first_wrong_stage: inductor
blame: SplitCatSimplifier.replace_cat (_inductor/fx_passes/split_cat.py:1138)
cured_by: [pattern merge_unbind_stack]
related:
  - alias-split-stack-5b19dc.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [merge_unbind_stack]
    harm: result
    words: requires_grad but no grad_fn in place of a gradient
    needs: [pre_grad_fusion_options]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, index=, index=0, index=1, layout=, memory_format=,
      particular sizes, pin_memory=False, size 1, size=, 'size=[]', sliced, strided]
  - release: 2.13.0+cpu
    stage: pattern
    parts: [merge_unbind_stack]
    harm: result
    words: requires_grad but no grad_fn in place of a gradient
    needs: [pre_grad_fusion_options]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, index=, index=0, index=1, layout=, memory_format=,
      particular sizes, pin_memory=False, size 1, size=, 'size=[]', sliced, strided]
triggers:
  - {ops: [stack, unbind], traits: [backward, pre_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
