format: 3
title: 'floor_divide raises RuntimeError: derivative for aten::floor_divide is not implemented'
kind: error
severity: minor
reason: 'unsupported: RuntimeError: derivative for aten::floor_divide is not implemented'
signature: 'inductor/unsupported: RuntimeError: derivative for aten::floor_divide is not implemented'
replay: python -m fuzz replay crashes/minor/error-floor_divide-2bc5bd.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], requires_grad: true, values: [-1.0]}
    a: {dtype: float32, shape: [1], requires_grad: true, values: [0.0]}
  body:
    - y = floor_divide(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: derivative for aten::floor_divide is not implemented
  frames: [graph._engine_run_backward, autograd.grad]
  exception: RuntimeError
  raised_in: _engine_run_backward (autograd/graph.py)
first_wrong_stage: aot_eager
diagnoses:
  - stage: inductor
    harm: error
    words: 'unsupported: RuntimeError: derivative for aten::floor_divide is not implemented'
triggers:
  - {ops: [floor_divide], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
