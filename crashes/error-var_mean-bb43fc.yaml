format: 3
title: 'var_mean with correction=2 with dynamic shapes raises ZeroDivisionError: float division by zero'
kind: error
severity: bug
reason: 'ZeroDivisionError: float division by zero in sym_node.binary_magic_impl < sym_node.wrapper'
signature: 'inductor/aot-autograd/ZeroDivisionError: float division by zero in sym_node/dynamic,particular arguments,particular sizes'
replay: python -m fuzz replay crashes/error-var_mean-bb43fc.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], requires_grad: true, values: [-1.0, -2.0]}
  body:
    - y1, y2 = var_mean(x, dim=0, correction=2)
  outputs: [y1]
  backward: true
compile: {backend: inductor, device: cpu, dynamic: true}
divergence:
  message: float division by zero
  frames: [sym_node.binary_magic_impl, sym_node.wrapper]
  exception: ZeroDivisionError
  raised_in: binary_magic_impl (fx/experimental/sym_node.py)
first_wrong_stage: aot_eager
blame: raised in binary_magic_impl (fx/experimental/sym_node.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'ZeroDivisionError: float division by zero in sym_node'
    gist: float division by zero
    needs: [dynamic, particular arguments, particular sizes]
    may_need: [0-d, correction=, device=, dtype=, extreme, fill_value=, fill_value=1, keepdim=True, layout=,
      memory_format=, other=, pin_memory=False, size 1, size=, 'size=[]']
triggers:
  - {ops: [var_mean], traits: [backward, dynamic]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
