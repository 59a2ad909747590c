format: 3
title: diagonal_scatter of a strided tensor returns -8, not 10 (native, against contiguous CPU tensors)
kind: value
severity: bug
signature: native/cpu/value/a result that overlaps itself
replay: python -m fuzz replay crashes/value-diagonal_scatter-1c5a31.yaml
program:
  inputs:
    base: {dtype: float32, shape: [1, 2, 11], values: [-4.0, -1.0, 7.0, -6.0, 0.0, 9.0, 4.0, -7.0, -9.0,
        -10.0, -11.0, 3.0, -5.0, -2.0, 8.0, 10.0, -8.0, 6.0, 2.0, 5.0, 1.0, -3.0]}
    a: {dtype: float32, shape: [1, 8, 2], values: [5.0, 1.0, 0.0, -8.0, -5.0, 3.0, 6.0, -3.0, -4.0, -2.0,
        7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
  setup:
    - view = base[:, :, 2:]
    - x = unfold(view, 2, 2, 1)
  body:
    - y = diagonal_scatter(x, a, dim1=-1)
  outputs: [y]
compile: {backend: native, device: cpu}
divergence:
  where: y
  element: [0, 1, 2, 0]
  eager: 10.0
  compiled: -8.0
  float64: 10.0
  wrong: 14 of 32
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: native
diagnoses:
  - release: 2.16.0+cu132
    stage: native/cpu
    harm: result
    needs: [op diagonal_scatter, particular sizes, size 1]
  - release: 2.13.0+cpu
    stage: native/cpu
    harm: result
    needs: [op diagonal_scatter, particular sizes, size 1]
    may_need: [strided]
triggers:
  - {ops: [diagonal_scatter], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
also_named:
  - native/cpu/value/diagonal_scatter/strided
upstream: null
