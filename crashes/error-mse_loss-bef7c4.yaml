format: 3
title: 'mse_loss of an empty tensor raises ZeroDivisionError: float division by zero'
kind: error
severity: bug
reason: 'ZeroDivisionError: float division by zero in decompositions.mse_loss_backward < decompositions.inner'
signature: 'inductor/meta aten.mse_loss_backward.default/error/ZeroDivisionError: float division by zero in decompositions'
replay: python -m fuzz replay crashes/error-mse_loss-bef7c4.yaml
program:
  inputs:
    x: {dtype: float32, shape: [0], requires_grad: true, values: []}
    a: {dtype: float32, shape: [0], requires_grad: true, values: []}
  body:
    - y = mse_loss(x, a)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: float division by zero
  frames: [decompositions.mse_loss_backward, decompositions.inner]
  exception: ZeroDivisionError
  raised_in: mse_loss_backward (_decomp/decompositions.py)
first_wrong_stage: aot_eager
blame: mse_loss_backward, in the meta function of aten.mse_loss_backward.default (_decomp/decompositions.py:437)
cured_by: [meta aten.mse_loss_backward.default]
related:
  - error-group_norm-8e3bf0.yaml
  - error-huber_loss-b10d06.yaml
  - error-smooth_l1_loss-ecb4cc.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.mse_loss_backward]
    harm: error
    words: 'ZeroDivisionError: float division by zero in decompositions'
    gist: float division by zero
    needs: [empty]
    may_need: [0-d, particular sizes, reduction=, reduction=1]
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.mse_loss_backward]
    harm: error
    words: 'ZeroDivisionError: float division by zero in decompositions'
    gist: float division by zero
    needs: [empty]
    may_need: [0-d, particular sizes, reduction=, reduction=1]
triggers:
  - {ops: [mse_loss], traits: [backward, empty]}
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
