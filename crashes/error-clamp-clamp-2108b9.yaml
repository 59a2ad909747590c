format: 3
title: 'clamp with max then clamp with max with pre_grad_fusion_options raises TypeError: clamp received an invalid combination of arguments - got , but expected one of: *'
kind: error
severity: bug
reason: 'TypeError: clamp received an invalid combination of arguments - got , but expected one of: in group_batch_fusion.fuse < group_batch_fusion.apply_group_batch_fusion'
signature: 'inductor/pass/apply_group_batch_fusion/TypeError: clamp received an invalid combination of arguments - got , but in group_batch_fusion/pre_grad_fusion_options'
replay: python -m fuzz replay crashes/error-clamp-clamp-2108b9.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
    b: {dtype: float32, shape: [1], values: [1.0]}
  body:
    - y1 = clamp(x, max=a)
    - y2 = clamp(b, max=a)
  outputs: [y1, y2]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {batch_clamp: {min_fuse_set_size: 2}}}}
divergence:
  message: 'clamp() received an invalid combination of arguments - got (FakeTensor, max=Node), but expected
    one of: * (Tensor input, Tensor min = None, Tensor max = None, *, Tensor out = None)'
  frames: [group_batch_fusion.fuse, group_batch_fusion.apply_group_batch_fusion]
  exception: TypeError
  raised_in: fuse (_inductor/fx_passes/group_batch_fusion.py)
first_wrong_stage: inductor
blame: find_independent_subset_greedy (_inductor/fx_passes/group_batch_fusion.py:1305)
cured_by: [pass apply_group_batch_fusion]
related:
  - error-linear-linear-6ae209.yaml
  - alias-detach-detach-5588e0.yaml
  - alias-linear-linear-251316.yaml
  - alias-linear-linear-e2a286.yaml
  - alias-layer_norm-layer_norm-131724.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [apply_group_batch_fusion]
    harm: error
    words: 'TypeError: clamp received an invalid combination of arguments - got , but in group_batch_fusion'
    gist: 'clamp received an invalid combination of arguments - got , but expected one of: *'
    needs: [pre_grad_fusion_options]
    may_need: [dtype=]
triggers:
  - {ops: [clamp], traits: [pre_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
