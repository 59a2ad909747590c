format: 3
title: 'take raises GuardOnDataDependentSymNode: Could not extract specialized integer from data-dependent expression'
kind: error
severity: minor
reason: 'unsupported: GuardOnDataDependentSymNode: Could not extract specialized integer from data-dependent expression X .'
signature: 'inductor/error/unsupported: GuardOnDataDependentSymNode: Could not extract specialized integer from data-dependent expression X .'
replay: python -m fuzz replay crashes/minor/error-take-360a04.yaml
program:
  inputs:
    a: {dtype: int64, shape: [], values: [0]}
    x: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y = take(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: 'Could not extract specialized integer from data-dependent expression u0 (unhinted: u0).  (Size-like
    symbols: none)'
  frames: [symbolic_shapes._evaluate_expr, symbolic_shapes._inner_evaluate_expr]
  exception: GuardOnDataDependentSymNode
  raised_in: _evaluate_expr (fx/experimental/symbolic_shapes.py)
first_wrong_stage: aot_eager_decomp_partition
cured_by: [decomposition aten.take.default]
diagnoses:
  - stage: inductor
    harm: error
    words: 'unsupported: GuardOnDataDependentSymNode: Could not extract specialized integer from data-dependent
      expression N .'
triggers:
  - {ops: [take], traits: [integer]}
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
