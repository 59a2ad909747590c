format: 3
title: 'conv_transpose3d with dynamic shapes with freezing under no_grad raises AssertionError: expected , got'
kind: error
severity: bug
reason: 'AssertionError: expected , got in torch.sym_max < graph._sympy_interp_cached'
signature: 'inductor/graph passes/AssertionError: expected , got in torch/dynamic,freezing,under-no_grad'
replay: python -m fuzz replay crashes/error-conv_transpose3d-af6c0f.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 3, 3, 2, 2], values: {recipe: small-integers, seed: 0}}
    a: {dtype: float32, shape: [3, 1, 2, 2, 3], values: [-5.0, 17.0, 2.0, -9.0, 8.0, 1.0, -10.0, -18.0,
        6.0, 14.0, 9.0, -2.0, 13.0, 12.0, -15.0, 16.0, 5.0, 7.0, -7.0, 10.0, -4.0, -13.0, 15.0, -14.0,
        11.0, 3.0, -12.0, -3.0, -6.0, -16.0, -11.0, -8.0, -17.0, 0.0, 4.0, -1.0]}
  around:
    - no_grad()
  body:
    - y = conv_transpose3d(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu, dynamic: true, options: {freezing: true}}
divergence:
  message: expected (<class 'numpy.integer'>, <class 'numpy.floating'>, <class 'int'>, <class 'float'>),
    got <class 'NoneType'>
  frames: [torch.sym_max, graph._sympy_interp_cached]
  exception: AssertionError
  raised_in: sym_max (__init__.py)
first_wrong_stage: inductor
blame: raised in sym_max (__init__.py)
cured_by: [feature layout optimisation]
diagnoses:
  - release: 2.16.0+cu132
    stage: graph passes
    harm: error
    words: 'AssertionError: expected , got in torch'
    gist: expected , got
    needs: [dynamic, freezing, under-no_grad]
    may_need: [dilation=, groups=, groups=1, output_padding=, padding=, stride=, transposed=True]
triggers:
  - {ops: [conv_transpose3d], traits: [dynamic, freezing, under-no_grad]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
