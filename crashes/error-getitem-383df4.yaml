format: 1
title: 'getitem raises AssertionError: wrong size or stride from aten.index.Tensor'
kind: error
severity: bug
reason: 'AssertionError: wrong size or stride from aten.index.Tensor in output_code.__call__ < runtime_wrappers.__call__'
signature: 'inductor/error/AssertionError: wrong size or stride from aten.index.Tensor in output_code.__call__ < runtime_wrappers.__call__'
replay: python -m fuzz replay crashes/error-getitem-383df4.yaml
program:
  inputs:
    x: {dtype: complex64, shape: [1, 1], values: [-1+0j]}
    base: {dtype: int64, shape: [2, 2], values: [0, -1, 0, 0]}
  setup:
    - a = permute(base, [1, 0])
  body:
    - y = x[a, :]
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  exception: AssertionError
  message: wrong size or stride from aten.index.Tensor
  frames: [output_code.__call__, runtime_wrappers.__call__]
first_wrong_stage: inductor
triggers:
  - {ops: ['getitem:tensor'], traits: [complex, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
