format: 3
title: interpolate with scale_factor of a transposed tensor returns 13, not -5 (native, against contiguous CPU tensors)
kind: value
severity: bug
signature: native/cpu/value/interpolate/3d,strided
replay: python -m fuzz replay crashes/value-interpolate-86a3fe.yaml
program:
  inputs:
    base: {dtype: float32, shape: [1, 2, 2, 2, 4], values: [8.0, -2.0, -14.0, -5.0, -10.0, 3.0, -12.0,
        -15.0, 9.0, 7.0, -9.0, 13.0, -6.0, -13.0, -8.0, 10.0, -3.0, 6.0, 4.0, -4.0, -16.0, -11.0, 1.0,
        -17.0, 14.0, 5.0, 2.0, -7.0, -1.0, 11.0, 12.0, 0.0]}
  setup:
    - x = permute(base, [0, 4, 1, 2, 3])
  body:
    - y = interpolate(x, scale_factor=[0.5, 2.3, 0.7])
  outputs: [y]
compile: {backend: native, device: cpu}
divergence:
  where: y
  element: [0, 3, 0, 2, 0]
  eager: -5.0
  compiled: 13.0
  float64: -5.0
  wrong: 4 of 16
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: native
diagnoses:
  - release: 2.16.0+cu132
    stage: native/cpu
    harm: result
    needs: [op interpolate, particular arguments]
    may_need: [op upsample_nearest3d, output_size=, scales_d=, scales_h=, scales_w=]
  - release: 2.13.0+cpu
    stage: native/cpu
    harm: result
    needs: [op interpolate, particular arguments]
    may_need: [op upsample_nearest3d, output_size=, scales_d=, scales_h=, scales_w=, strided]
triggers:
  - {ops: [interpolate], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
upstream: null
