format: 1
title: 'relu_, split raises AssertionError: incorrect out shape after application of ViewMeta sequence: (2, 63, 2, 4) (actual) vs (2, 63, 2) (expected)'
kind: error
severity: bug
reason: 'AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils.gen_alias_from_base < codegen._alias_fn'
signature: 'inductor/error/AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils.gen_alias_from_base < codegen._alias_fn'
replay: python -m fuzz replay crashes/error-relu_-split-eacb7b.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 63, 3, 4], values: {recipe: small-integers, seed: 331}}
  setup:
    - x = diagonal(base, 1, -2, -1)
    - view = view(base, [-1])
    - view2 = view[842:1220]
    - a = view(view2, [2, 63, 3])
  body:
    - relu_(x)
    - y1, y2 = split(a, [1, 2], dim=2)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  exception: AssertionError
  message: 'incorrect out shape after application of ViewMeta sequence: (2, 63, 2, 4) (actual) vs (2,
    63, 2) (expected)'
  frames: [functional_utils.gen_alias_from_base, codegen._alias_fn]
first_wrong_stage: aot_eager
triggers:
  - {ops: [relu_, split], traits: [aliased, fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
