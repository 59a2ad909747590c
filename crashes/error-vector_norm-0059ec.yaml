format: 1
title: 'vector_norm raises RuntimeError: linalg.vector_norm cannot compute the -1 norm on the dimension -4 because this dimension is empty and the oper'
kind: error
severity: bug
reason: 'RuntimeError: linalg.vector_norm cannot compute the N norm on the dimension N because this dimension is empty and the operat in linalg.vector_norm < wrappers._fn'
signature: 'inductor/error/RuntimeError: linalg.vector_norm cannot compute the N norm on the dimension N because this dimension is empty and the operat in linalg.vector_norm < wrappers._fn'
replay: python -m fuzz replay crashes/error-vector_norm-0059ec.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 1, 0], values: []}
  body:
    - y = vector_norm(x, ord=-1, dim=-4)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  exception: RuntimeError
  message: linalg.vector_norm cannot compute the -1 norm on the dimension -4 because this dimension is
    empty and the operation does not have an identity
  frames: [linalg.vector_norm, wrappers._fn]
first_wrong_stage: eager
triggers:
  - {ops: [vector_norm], traits: [empty]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
