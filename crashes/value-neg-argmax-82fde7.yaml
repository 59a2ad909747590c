format: 1
title: neg, argmax returns 2 where eager has 1
kind: value
severity: bug
signature: inductor/cpp/value/argmax/fused,strided
replay: python -m fuzz replay crashes/value-neg-argmax-82fde7.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [1.33258855342865, 1.412081003189087, -1.4529080390930176,
        -0.17758390307426453]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y1 = neg(x)
    - y2 = argmax(y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: []
  eager: 1
  compiled: 2
  float64: 1
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: inductor
blame: 'lowerings: argmax'
triggers:
  - {ops: [argmax], traits: [fused, strided]}
  - {ops: [argmax, slice_scatter], traits: [empty, fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
