format: 1
title: 'clamp_max_, var_mean, split raises RuntimeError: split_with_sizes expects split_sizes to sum exactly to 12 (input tensor''s size at dimension -1), but got split'
kind: error
severity: bug
reason: 'RuntimeError: split_with_sizes expects split_sizes to sum exactly to N , but got split_sizes= in functional_utils.gen_alias_from_base < subclass_codegen._alias_fn'
signature: 'inductor/error/RuntimeError: split_with_sizes expects split_sizes to sum exactly to N , but got split_sizes= in functional_utils.gen_alias_from_base < subclass_codegen._alias_fn'
replay: python -m fuzz replay crashes/error-var_mean-split-569a15.yaml
program:
  inputs:
    base: {dtype: float32, shape: [5, 12], values: {recipe: small-integers, seed: 994}}
  setup:
    - view = transpose(base, 1, 0)
    - x = view[1:11:2]
    - view2 = view(base, [-1])
    - view3 = view2[32:57]
    - a = view(view3, [5, 5])
  body:
    - clamp_max_(x, 0.0)
    - y1, y2 = var_mean(a)
    - y3, y4 = split(x, [0, 5], dim=-1)
  outputs: [y4, y2]
compile: {backend: inductor, device: cpu}
divergence:
  exception: RuntimeError
  message: split_with_sizes expects split_sizes to sum exactly to 12 (input tensor's size at dimension
    -1), but got split_sizes=[0, 5]
  frames: [functional_utils.gen_alias_from_base, subclass_codegen._alias_fn]
first_wrong_stage: aot_eager
triggers:
  - {ops: [clamp_max_, split, var_mean], traits: [aliased, fused, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
