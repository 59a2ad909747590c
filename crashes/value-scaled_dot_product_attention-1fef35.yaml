format: 3
title: scaled_dot_product_attention of a strided tensor returns nan, not 38 (native, against contiguous CPU tensors)
kind: value
severity: bug
signature: native/cpu/value/scaled_dot_product_attention/strided
replay: python -m fuzz replay crashes/value-scaled_dot_product_attention-1fef35.yaml
program:
  inputs:
    base: {dtype: float32, shape: [15, 19], values: {recipe: small-integers, seed: 210}}
    a: {dtype: float32, shape: [15, 1, 16], values: {recipe: small-integers, seed: 1}}
  setup:
    - x = unfold(base, 1, 16, 1)
  body:
    - y = scaled_dot_product_attention(x, a, a)
  outputs: [y]
compile: {backend: native, device: cpu}
divergence:
  where: y
  element: [3, 0, 6]
  eager: 38.0
  compiled: .nan
  float64: 38.0
  wrong: 885 of 960
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: native
diagnoses:
  - release: 2.16.0+cu132
    stage: native/cpu
    harm: result
    needs: [op scaled_dot_product_attention, particular sizes]
    may_need: [op _scaled_dot_product_flash_attention_for_cpu, op squeeze, op unsqueeze, size 1]
triggers:
  - {ops: [scaled_dot_product_attention], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c}
upstream: null
