format: 1
title: 'pow raises AssertionError: wrong size or stride from aten.pow.Scalar'
kind: error
severity: bug
reason: 'AssertionError: wrong size or stride from aten.pow.Scalar in output_code.__call__ < runtime_wrappers.__call__'
signature: 'inductor/error/AssertionError: wrong size or stride from aten.pow.Scalar in output_code.__call__ < runtime_wrappers.__call__'
replay: python -m fuzz replay crashes/error-pow-12018a.yaml
program:
  inputs:
    base: {dtype: int64, shape: [2, 2], values: [0, -1, -2, -3]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = pow(2, x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  exception: AssertionError
  message: wrong size or stride from aten.pow.Scalar
  frames: [output_code.__call__, runtime_wrappers.__call__]
first_wrong_stage: inductor
triggers:
  - {ops: [pow], traits: [integer, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
