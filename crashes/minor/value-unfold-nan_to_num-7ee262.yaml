format: 1
title: unfold, nan_to_num_ returns 0 where eager has -0
kind: value
severity: minor
reason: sign of zero
signature: inductor/value/sign of zero
replay: python -m fuzz replay crashes/minor/value-unfold-nan_to_num-7ee262.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 8], values: [2.5, 3.4028234663852886e+38, 9.999999747378752e-05, 9.999999747378752e-05,
        -0.0, 9.999999747378752e-05, 1.1754943508222875e-38, .inf]}
  body:
    - y = unfold(x, -2, 1, 5)
    - nan_to_num_(y)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 4, 0]
  eager: -0.0
  compiled: 0.0
  float64: -0.0
  wrong: 1 of 8
  dynamo_same: true
first_wrong_stage: aot_eager_decomp_partition
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
