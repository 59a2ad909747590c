format: 3
title: 'vector_norm with ord=-inf of an empty tensor raises RuntimeError: linalg.vector_norm cannot compute the norm on the dimension because this dimension is empty and the operat'
kind: error
severity: bug
reason: 'RuntimeError: linalg.vector_norm cannot compute the N norm on the dimension N because this dimension is empty and the operat in linalg.vector_norm < wrappers._fn'
signature: 'inductor/meta aten.linalg_vector_norm.default/error/RuntimeError: linalg.vector_norm cannot compute the N norm on the dimension N because in linalg'
replay: python -m fuzz replay crashes/error-vector_norm-0059ec.yaml
program:
  inputs:
    x: {dtype: float32, shape: [0, 1], values: []}
  body:
    - y = vector_norm(x, ord=-inf, dim=-1)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: linalg.vector_norm cannot compute the -inf norm on the dimension -1 because this dimension
    is empty and the operation does not have an identity
  frames: [linalg.vector_norm, wrappers._fn]
  exception: RuntimeError
  raised_in: vector_norm (_refs/linalg/__init__.py)
first_wrong_stage: eager
blame: _check_vector_norm_args, in the meta function of aten.linalg_vector_norm.default (_refs/linalg/__init__.py:124)
cured_by: [meta aten.linalg_vector_norm.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.linalg_vector_norm]
    harm: error
    words: 'RuntimeError: linalg.vector_norm cannot compute the N norm on the dimension N because in linalg'
    gist: linalg.vector_norm cannot compute the N norm on the dimension N because this dimension is empty
      and the operation does not have an identity
    needs: [dim=negative, empty, ord=]
    may_need: [particular arguments]
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.linalg_vector_norm]
    harm: error
    words: 'RuntimeError: linalg.vector_norm cannot compute the N norm on the dimension N because in linalg'
    gist: linalg.vector_norm cannot compute the N norm on the dimension N because this dimension is empty
      and the operation does not have an identity
    needs: [dim=negative, empty, ord=]
    may_need: [particular arguments]
triggers:
  - {ops: [vector_norm], traits: [empty]}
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
also_named:
  - 'inductor/error/RuntimeError: linalg.vector_norm cannot compute the N norm on the dimension N because
    this dimension is empty and the operat in linalg.vector_norm < wrappers._fn'
upstream: null
