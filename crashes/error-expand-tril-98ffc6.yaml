format: 3
title: 'expand then tril_ of a bool tensor raises RuntimeError: Subtraction'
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
  message: Subtraction, the `-` operator, with two bool tensors is not supported. Use the `^` or `logical_xor()`
    operator instead.
  frames: [_refs.sub, wrappers._fn]
  exception: RuntimeError
  raised_in: sub (_refs/__init__.py)
first_wrong_stage: aot_eager
blame: raised in sub (_refs/__init__.py)
diagnoses:
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: Subtraction, the - operator, with two bool tensors is not supported. in _refs'
    gist: Subtraction, the - operator, with two bool tensors is not supported. Use the ^ or logical_xor
      operator instead.
    needs: [bool]
    may_need: [empty, particular arguments, size=, sliced]
triggers:
  - {ops: [expand, tril], traits: [bool, empty]}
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
