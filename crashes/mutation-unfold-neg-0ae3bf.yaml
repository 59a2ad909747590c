format: 1
title: unfold, neg_ leaves in its input 0 where eager has -2
kind: mutation
severity: bug
signature: inductor/aot-autograd/value/unfold/fused
replay: python -m fuzz replay crashes/mutation-unfold-neg-0ae3bf.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 1], values: [-1.0, -2.0]}
  body:
    - y = unfold(x, -2, 1, 5)
    - neg_(y)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [1]
  eager: -2.0
  compiled: 0.0
  float64: -2.0
  wrong: 1 of 2
  dynamo_same: false
first_wrong_stage: aot_eager
triggers:
  - {ops: [unfold], traits: [fused]}
  - {ops: [nan_to_num_, unfold], traits: [fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
