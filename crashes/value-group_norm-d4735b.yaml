format: 3
title: group_norm of a transposed tensor returns 0.9926, not 0.9929 (native, against contiguous CPU tensors)
kind: value
severity: bug
signature: native/cpu/value/group_norm/strided
replay: python -m fuzz replay crashes/value-group_norm-d4735b.yaml
program:
  inputs:
    base: {dtype: float32, shape: [1, 1, 2, 64], values: {recipe: random, seed: 0}}
  setup:
    - x = permute(base, [0, 3, 1, 2])
  body:
    - y = group_norm(x, 64)
  outputs: [y]
compile: {backend: native, device: cpu}
divergence:
  where: y
  element: [0, 17, 0, 0]
  eager: 0.9929153323173523
  compiled: 0.992557942867279
  float64: 0.9929085969585171
  wrong: 10 of 128
  dynamo_same: false
  proved_by: runs of its ATen ops
first_wrong_stage: native
diagnoses:
  - release: 2.16.0+cu132
    stage: native/cpu
    harm: result
    needs: [op group_norm, varied values]
    may_need: [C=, HxW=, N=, N=1, eps=, group=, op native_group_norm, particular arguments, particular
        sizes]
  - release: 2.13.0+cpu
    stage: native/cpu
    harm: result
    needs: [op group_norm, varied values]
    may_need: [C=, HxW=, N=, N=1, eps=, group=, op native_group_norm, particular arguments, particular
        sizes, strided]
triggers:
  - {ops: [group_norm], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
upstream: null
