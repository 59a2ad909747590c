format: 3
title: 'pow with dynamic shapes raises RuntimeError: false INTERNAL ASSERT FAILED at Scalar.h:, please report a bug to PyTorch'
kind: error
severity: bug
reason: 'RuntimeError: false INTERNAL ASSERT FAILED at Scalar.h:N, please report a bug to PyTorch. NYI SymInt equality in graph._engine_run_backward < autograd.grad'
signature: 'inductor/aot-autograd/RuntimeError: false INTERNAL ASSERT FAILED at Scalar.h:N, please report a bug to in graph/dynamic'
replay: python -m fuzz replay crashes/error-pow-995dfc.yaml
program:
  inputs:
    x: 2
    a: {dtype: float32, shape: [1], requires_grad: true, values: [0.0]}
  body:
    - y = pow(x, a)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu, dynamic: true}
divergence:
  message: false INTERNAL ASSERT FAILED at "Scalar.h":275, please report a bug to PyTorch. NYI SymInt
    equality
  frames: [graph._engine_run_backward, autograd.grad]
  exception: RuntimeError
  raised_in: _engine_run_backward (autograd/graph.py)
first_wrong_stage: aot_eager
blame: raised in _engine_run_backward (autograd/graph.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: false INTERNAL ASSERT FAILED at Scalar.h:N, please report a bug to in graph'
    gist: false INTERNAL ASSERT FAILED at Scalar.h:N, please report a bug to PyTorch. NYI SymInt equality
    needs: [dynamic]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, layout=, memory_format=, other=, pin_memory=False,
      self=, size=, 'size=[]']
triggers:
  - {ops: [pow], traits: [backward, dynamic]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
