format: 1
title: selu gives the gradient 1.050701 where eager has nan
kind: gradient
severity: bug
signature: inductor/decomposition/gradient/selu/backward,extreme
replay: python -m fuzz replay crashes/gradient-selu-717249.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 8], requires_grad: true, values: [0.0, 9.999999747378752e-05, 1.1754943508222875e-38,
        9.999999747378752e-05, -.inf, -0.0, 3.4028234663852886e+38, .nan, -3.4028234663852886e+38, 9.999999747378752e-05,
        -1.0, 0.0, 2.5, 9.999999747378752e-05, 2.5, -3.4028234663852886e+38]}
  body:
    - y = selu(x)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0, 7]
  eager: .nan
  compiled: 1.0507010221481323
  float64: .nan
  wrong: 1 of 16
  dynamo_same: false
first_wrong_stage: aot_eager_decomp_partition
triggers:
  - {ops: [selu], traits: [backward, extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
