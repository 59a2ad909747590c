format: 3
title: batch_norm with training then mul of a transposed float16 tensor gives the wrong gradient (native, against contiguous CPU tensors)
kind: gradient
severity: bug
signature: native/cpu/gradient/batch_norm+mul/backward,fused,half,strided
replay: python -m fuzz replay crashes/gradient-batch_norm-mul-2e38b7.yaml
program:
  inputs:
    base: {dtype: float16, shape: [2, 5], requires_grad: true, values: [149.0, 82.0, -143.0, 48.0, -112.0,
        -155.0, -39.0, 118.0, 78.0, 49.0]}
    a: {dtype: float16, shape: [5, 2], requires_grad: true, values: [-440.0, -203.0, -96.0, -261.0, -14.0,
        -176.0, -262.0, 98.0, 164.0, -227.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y1 = batch_norm(x, None, None, training=True)
    - y2 = mul(y1, a)
  outputs: [y2]
  backward: true
compile: {backend: native, device: cpu}
divergence:
  where: base
  element: [0, 1]
  eager: 1.353515625
  compiled: .inf
  float64: 1.3524267962414367
  wrong: 1 of 10
  dynamo_same: false
  proved_by: runs of its ATen ops
first_wrong_stage: native
diagnoses:
  - release: 2.16.0+cu132
    stage: native/cpu
    harm: result
    needs: [half, op batch_norm, op mul, particular values, varied values]
    may_need: [0-d, device=, dtype=, eps=, extreme, layout=, momentum=, op copy, op detach, op empty,
      op expand, op native_batch_norm, op native_batch_norm_backward, op new_empty_strided, op ones_like,
      op permute, op sum, output_mask=, pin_memory=False, size=, stride=, strided, train=True, training=True]
  - release: 2.13.0+cpu
    stage: native/cpu
    harm: result
    needs: [half, op batch_norm, op mul, particular values, varied values]
    may_need: [0-d, device=, dtype=, eps=, extreme, layout=, momentum=, op copy, op detach, op empty,
      op expand, op native_batch_norm, op native_batch_norm_backward, op new_empty_strided, op ones_like,
      op permute, op sum, output_mask=, pin_memory=False, size=, stride=, strided, train=True, training=True]
triggers:
  - {ops: [batch_norm, mul], traits: [backward, half, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
upstream: null
