format: 3
title: instance_norm then mul of a transposed tensor gives the wrong gradient (native, against contiguous CPU tensors)
kind: gradient
severity: bug
signature: native/cpu/gradient/instance_norm+mul/backward,fused,strided
replay: python -m fuzz replay crashes/gradient-instance_norm-mul-7420b1.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 1, 2, 1], requires_grad: true, values: [0.0, -1.0, -2.0, -3.0]}
    base: {dtype: float32, shape: [2, 1, 2, 1], requires_grad: true, values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - a = permute(base, [2, 3, 0, 1])
  body:
    - y1 = instance_norm(x)
    - y2 = mul(y1, a)
  outputs: [y2]
  backward: true
compile: {backend: native, device: cpu}
divergence:
  where: x
  element: [0, 0, 0, 0]
  eager: -8.010704186744988e-05
  compiled: -0.0001201605555252172
  float64: -7.999520024015093e-05
  wrong: 2 of 4
  dynamo_same: true
  proved_by: runs of its ATen ops
first_wrong_stage: native
diagnoses:
  - release: 2.16.0+cu132
    stage: native/cpu
    harm: result
    needs: [op instance_norm, op mul]
    may_need: [0-d, device=, dtype=, eps=, layout=, momentum=, op copy, op detach, op empty, op expand,
      op native_batch_norm, op native_batch_norm_backward, op new_empty_strided, op ones_like, op permute,
      op sum, op view, output_mask=, pin_memory=False, size 1, size=, stride=, strided, train=True, training=True]
  - release: 2.13.0+cpu
    stage: native/cpu
    harm: result
    needs: [op instance_norm, op mul]
    may_need: [0-d, device=, dtype=, eps=, layout=, momentum=, op copy, op detach, op empty, op expand,
      op native_batch_norm, op native_batch_norm_backward, op new_empty_strided, op ones_like, op permute,
      op sum, op view, output_mask=, pin_memory=False, size 1, size=, stride=, strided, train=True, training=True]
triggers:
  - {ops: [instance_norm, mul], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
upstream: null
