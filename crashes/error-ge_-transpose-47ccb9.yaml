format: 1
title: 'ge_, transpose raises AssertionError: incorrect out shape after application of ViewMeta sequence: (3, 2) (actual) vs (2, 2) (expected) (interpreted)'
kind: error
severity: bug
reason: 'AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils.gen_alias_from_base < codegen._alias_fn'
signature: 'triton-interpreter/error/AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils.gen_alias_from_base < codegen._alias_fn'
replay: python -m fuzz replay crashes/error-ge_-transpose-47ccb9.yaml
program:
  inputs:
    base: {dtype: float32, shape: [3, 2], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
  setup:
    - x = base[...]
    - a = base[1:]
  body:
    - ge_(x, x)
    - y = transpose(a, 0, 0)
  outputs: [y]
compile: {backend: triton-interpreter, device: cpu}
divergence:
  exception: AssertionError
  message: 'incorrect out shape after application of ViewMeta sequence: (3, 2) (actual) vs (2, 2) (expected)'
  frames: [functional_utils.gen_alias_from_base, codegen._alias_fn]
first_wrong_stage: aot_eager
triggers:
  - {ops: [ge_, transpose], traits: [aliased, fused]}
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
