format: 3
title: 'mul with dynamic shapes raises AttributeError: type object TensorReferenceAnalysis has no attribute python_mod (triton-interpreter, interpreted)'
kind: error
severity: bug
reason: 'AttributeError: type object TensorReferenceAnalysis has no attribute python_mod in interp._run_sympy_handler < _tensorify_python_scalars._sympy_interp'
signature: 'inductor/error/AttributeError: type object TensorReferenceAnalysis has no attribute python_mod in interp'
replay: python -m fuzz replay crashes/error-py_truediv-mul-436df2.yaml
program:
  inputs:
    x: 129
    a: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y1 = x % -2
    - y2 = y1 / 4
    - y3 = mul(a, y2)
  outputs: [y3]
compile: {backend: triton-interpreter, device: cpu, dynamic: true}
divergence:
  message: type object 'TensorReferenceAnalysis' has no attribute 'python_mod'
  frames: [interp._run_sympy_handler, _tensorify_python_scalars._sympy_interp]
  exception: AttributeError
  raised_in: _run_sympy_handler (utils/_sympy/interp.py)
first_wrong_stage: aot_eager
blame: raised in _run_sympy_handler (utils/_sympy/interp.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'AttributeError: type object TensorReferenceAnalysis has no attribute python_mod in interp'
    gist: type object TensorReferenceAnalysis has no attribute python_mod
    needs: [dynamic]
    may_need: [other=]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: error
    words: 'AttributeError: type object TensorReferenceAnalysis has no attribute python_mod in interp'
    gist: type object TensorReferenceAnalysis has no attribute python_mod
    needs: [dynamic]
    may_need: [other=]
triggers:
  - {ops: [mul], traits: [dynamic]}
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
