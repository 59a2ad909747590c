format: 1
title: 'expand then tril_ of a bool tensor raises RuntimeError: Subtraction, the - operator, with two...'
kind: error
severity: bug
reason: 'RuntimeError: Subtraction, the - operator, with two bool tensors is not supported. Use the ^ or logical_xor operator instead in _refs.sub < wrappers._fn'
signature: 'inductor/error/RuntimeError: Subtraction, the - operator, with two bool tensors is not supported. in _refs'
replay: python -m fuzz replay crashes/error-expand-tril-98ffc6.yaml
program:
  inputs:
    x: {dtype: bool, shape: [1], values: [false]}
  body:
    - y = expand(x, [1, 0, 1, 1, 1])
    - tril_(y)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  frames: [_refs.sub, wrappers._fn]
  exception: RuntimeError
  message: Subtraction, the `-` operator, with two bool tensors is not supported. Use the `^` or `logical_xor()`
    operator instead.
  raised_in: sub (_refs/__init__.py)
first_wrong_stage: aot_eager
blame: raised in sub (_refs/__init__.py)
triggers:
  - {ops: [expand, tril_], traits: [empty, fused, integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
