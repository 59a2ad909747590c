format: 3
title: 'group_norm of an empty tensor raises ZeroDivisionError: float division by zero'
kind: error
severity: bug
reason: 'ZeroDivisionError: float division by zero in decompositions.native_group_norm_backward < decompositions.inner'
signature: 'inductor/meta/aten.native_group_norm_backward/ZeroDivisionError: float division by zero in decompositions/empty'
replay: python -m fuzz replay crashes/error-group_norm-8e3bf0.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 0], requires_grad: true, values: []}
  body:
    - y = group_norm(x, 1)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: float division by zero
  frames: [decompositions.native_group_norm_backward, decompositions.inner]
  exception: ZeroDivisionError
  raised_in: native_group_norm_backward (_decomp/decompositions.py)
first_wrong_stage: aot_eager
blame: native_group_norm_backward, in the meta function of aten.native_group_norm_backward.default (_decomp/decompositions.py:1754)
cured_by: [meta aten.native_group_norm_backward.default]
related:
  - error-huber_loss-b10d06.yaml
  - error-mse_loss-bef7c4.yaml
  - error-smooth_l1_loss-ecb4cc.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.native_group_norm_backward]
    harm: error
    words: 'ZeroDivisionError: float division by zero in decompositions'
    gist: float division by zero
    needs: [empty]
    may_need: [C=, C=0, HxW=, HxW=1, N=, extreme, group=, output_mask=, size 1, sliced]
triggers:
  - {ops: [group_norm], traits: [backward, empty]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
