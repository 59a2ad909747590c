format: 3
title: 'dropout with p of a 0-d tensor raises GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq (triton-interpreter@gfx942, simulated)'
kind: error
severity: minor
reason: 'unsupported: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq .'
signature: 'inductor/unsupported: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq .'
replay: python -m fuzz replay crashes/minor/error-dropout-1726e8.yaml
program:
  inputs:
    a: {dtype: float32, shape: [], values: [0.15625]}
    x: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y = dropout(x, p=a)
  outputs: [y]
compile: {backend: triton-interpreter@gfx942, device: cpu}
divergence:
  message: 'Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)).'
  frames: []
  exception: GuardOnDataDependentSymNode
first_wrong_stage: eager
diagnoses:
  - stage: inductor
    harm: error
    words: 'unsupported: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq
      .'
triggers:
  - {ops: [dropout], traits: []}
seen:
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
