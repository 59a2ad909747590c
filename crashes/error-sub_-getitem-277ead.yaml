format: 1
title: 'sub_, getitem raises AssertionError: incorrect out shape after application of ViewMeta sequence: (3, 2) (actual) vs (2, 2) (expected)'
kind: error
severity: bug
reason: 'AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils.gen_alias_from_base < subclass_codegen._alias_fn'
signature: 'inductor/error/AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils.gen_alias_from_base < subclass_codegen._alias_fn'
replay: python -m fuzz replay crashes/error-sub_-getitem-277ead.yaml
program:
  inputs:
    base: {dtype: float32, shape: [3, 2], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
  setup:
    - x = base[...]
    - a = base[1:]
  body:
    - sub_(x, 1)
    - y = a[...]
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  exception: AssertionError
  message: 'incorrect out shape after application of ViewMeta sequence: (3, 2) (actual) vs (2, 2) (expected)'
  frames: [functional_utils.gen_alias_from_base, subclass_codegen._alias_fn]
first_wrong_stage: aot_eager
triggers:
  - {ops: [getitem, rad2deg_], traits: [aliased, fused]}
  - {ops: [getitem, sub_], traits: [aliased, fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
