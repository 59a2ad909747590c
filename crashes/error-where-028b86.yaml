format: 1
title: 'where raises AssertionError: wrong size or stride from aten.where.self'
kind: error
severity: bug
reason: 'AssertionError: wrong size or stride from aten.where.self in output_code.__call__ < runtime_wrappers.__call__'
signature: 'inductor/error/AssertionError: wrong size or stride from aten.where.self in output_code.__call__ < runtime_wrappers.__call__'
replay: python -m fuzz replay crashes/error-where-028b86.yaml
program:
  inputs:
    x: {dtype: bool, shape: [2], values: [true, false]}
    base: {dtype: complex64, shape: [7], values: [6+2j, 1-7j, -4+4j, -2-3j, -1+5j, -5+0j, 3-6j]}
    b: {dtype: complex64, shape: [2], values: [1+2j, -1j]}
  setup:
    - view = as_strided(base, [2, 2, 1], [4, 2, 1])
    - a = permute(view, [1, 2, 0])
  body:
    - y = where(x, a, b)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  exception: AssertionError
  message: wrong size or stride from aten.where.self
  frames: [output_code.__call__, runtime_wrappers.__call__]
first_wrong_stage: inductor
triggers:
  - {ops: [where], traits: [complex, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
