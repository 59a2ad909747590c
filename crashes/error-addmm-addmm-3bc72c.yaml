format: 3
title: 'addmm then addmm then addmm with freezing in a module under no_grad raises RuntimeError: Sizes of tensors must match except in dimension (triton-interpreter@gfx942, simulated)'
kind: error
severity: bug
reason: 'RuntimeError: Sizes of tensors must match except in dimension N. Expected N in dimension N but got N for tensor number N in  in _prims._cat_meta < custom_ops.fake_impl'
signature: 'inductor/triton/RuntimeError: Sizes of tensors must match except in dimension N. Expected N in _prims/freezing,module,under-no_grad'
replay: python -m fuzz replay crashes/error-addmm-addmm-3bc72c.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 1], held: parameter, values: [-1.0, -2.0]}
    a: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
    b: {dtype: float32, shape: [2, 1], held: parameter, values: [1.0, 0.0]}
    c: {dtype: float32, shape: [2, 1], held: parameter, values: [-2.0, -1.0]}
    d: {dtype: float32, shape: [2, 2], held: parameter, values: [-1.0, 1.0, -2.0, 0.0]}
    e: {dtype: float32, shape: [2, 2], held: parameter, values: [-1.0, 0.0, 1.0, 2.0]}
    x1: {dtype: float32, shape: [2, 2], held: parameter, values: [0.0, -1.0, -3.0, -2.0]}
  around:
    - no_grad()
  body:
    - y1 = addmm(x, a, b)
    - y2 = addmm(c, a, d)
    - y3 = addmm(e, a, x1)
  outputs: [y1, y2, y3]
compile: {backend: triton-interpreter@gfx942, device: cpu, options: {freezing: true}}
divergence:
  message: Sizes of tensors must match except in dimension 0. Expected 2 in dimension 1 but got 1 for
    tensor number 1 in the list
  frames: [_prims._cat_meta, custom_ops.fake_impl]
  exception: RuntimeError
  raised_in: _cat_meta (_prims/__init__.py)
first_wrong_stage: triton-interpreter@gfx942
blame: raised in _cat_meta (_prims/__init__.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: triton
    harm: error
    words: 'RuntimeError: Sizes of tensors must match except in dimension N. Expected N in _prims'
    gist: Sizes of tensors must match except in dimension N. Expected N in dimension N but got N for tensor
      number N in the list
    needs: [freezing, module, under-no_grad]
    may_need: [dtype=, size 1]
triggers:
  - {ops: [addmm], traits: [freezing, module, under-no_grad]}
seen:
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
