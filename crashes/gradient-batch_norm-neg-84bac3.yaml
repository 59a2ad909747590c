format: 3
title: batch_norm then neg of an expanded tensor gives the wrong gradient (native, against contiguous CPU tensors)
kind: gradient
severity: bug
signature: native/cpu/gradient/batch_norm/backward,fused,strided
replay: python -m fuzz replay crashes/gradient-batch_norm-neg-84bac3.yaml
program:
  inputs:
    base: {dtype: float32, shape: [1], values: [0.28125]}
    x: {dtype: float32, shape: [2, 2], requires_grad: true, values: [-2.0, 1.0, 0.0, -1.0]}
    a: {dtype: float32, shape: [2], values: [1.0, 0.0]}
  setup:
    - b = expand(base, [2])
  body:
    - y1 = batch_norm(x, a, b)
    - y2 = neg(y1)
  outputs: [y2]
  backward: true
compile: {backend: native, device: cpu}
divergence:
  where: x
  element: [0, 0]
  eager: -1.8855845928192139
  compiled: -316.2277526855469
  float64: -1.8855845619587668
  wrong: 4 of 4
  dynamo_same: false
  proved_by: runs of its ATen ops
first_wrong_stage: native
diagnoses:
  - release: 2.16.0+cu132
    stage: native/cpu
    harm: result
    needs: [op batch_norm]
    may_need: [0-d, device=, dtype=, empty, eps=, layout=, momentum=, op detach, op empty, op expand,
      op native_batch_norm, op native_batch_norm_backward, op neg, op ones_like, op sum, output_mask=,
      pin_memory=False, size=, strided, train=False, training=False]
  - release: 2.13.0+cpu
    stage: native/cpu
    harm: result
    needs: [op batch_norm]
    may_need: [0-d, device=, dtype=, empty, eps=, layout=, momentum=, op detach, op empty, op expand,
      op native_batch_norm, op native_batch_norm_backward, op neg, op ones_like, op sum, output_mask=,
      pin_memory=False, size=, strided, train=False, training=False]
triggers:
  - {ops: [batch_norm], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
upstream: null
