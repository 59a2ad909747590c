format: 3
title: median of an expanded tensor returns -2, not -1 (native, against contiguous CPU tensors)
kind: value
severity: bug
signature: native/cpu/value/median/strided
replay: python -m fuzz replay crashes/value-median-3e560e.yaml
program:
  inputs:
    base: {dtype: float32, shape: [1, 2], values: [-1.0, -2.0]}
  setup:
    - x = expand(base, [2, 2])
  body:
    - y1, y2 = median(x, dim=0)
  outputs: [y1]
compile: {backend: native, device: cpu}
divergence:
  where: y1
  element: [0]
  eager: -1.0
  compiled: -2.0
  float64: -1.0
  wrong: 1 of 2
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: native
diagnoses:
  - release: 2.16.0+cu132
    stage: native/cpu
    harm: result
    needs: [op median, particular arguments]
  - release: 2.13.0+cpu
    stage: native/cpu
    harm: result
    needs: [op median, particular arguments]
    may_need: [strided]
triggers:
  - {ops: [median], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
upstream: null
