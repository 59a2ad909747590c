format: 3
title: 'jacrev with mul with dynamic shapes raises AssertionError: x must be Tensor or scalar'
kind: error
severity: bug
reason: 'AssertionError: x must be Tensor or scalar, got SymFloat in decompositions._to_copy < wrappers._fn'
signature: 'inductor/decomposition/aten._to_copy/AssertionError: x must be Tensor or scalar, got SymFloat in decompositions/0-d,dynamic'
replay: python -m fuzz replay crashes/error-jacrev-mul-9bb5fa.yaml
program:
  inputs:
    a: 1.5
    x: {dtype: float32, shape: [], values: [0.0]}
  body:
    - step: y3 = jacrev(x, argnums=[0])
      regions:
        - parameters: [y1]
          body:
            - y2 = mul(y1, a)
          outputs: [y2]
  outputs: [y3]
compile: {backend: inductor, device: cpu, dynamic: true}
divergence:
  message: x must be Tensor or scalar, got SymFloat
  frames: [decompositions._to_copy, wrappers._fn]
  exception: AssertionError
  raised_in: _to_copy (_decomp/decompositions.py)
first_wrong_stage: aot_eager_decomp_partition
blame: _to_copy, in the decomposition of aten._to_copy.default (_decomp/decompositions.py:2529)
cured_by: [decomposition aten._to_copy.default]
related:
  - gradient-jvp-to-d7cbd1.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten._to_copy]
    harm: error
    words: 'AssertionError: x must be Tensor or scalar, got SymFloat in decompositions'
    gist: x must be Tensor or scalar, got SymFloat
    needs: [0-d, dynamic]
    may_need: [argnums=, particular arguments, particular sizes]
triggers:
  - {ops: [jacrev, mul], traits: [dynamic]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
