format: 3
title: 'add_ then add on arguments that share storage under no_grad raises AssertionError: any_leaf=True != all_leaf=False for outer_indices='
kind: error
severity: bug
reason: 'AssertionError: any_leaf=True != all_leaf=False for outer_indices= in input_output_analysis.create_synthetic_base_metadata < runtime_wrappers.pre_compile'
signature: 'inductor/error/AssertionError: any_leaf=True != all_leaf=False for outer_indices= in input_output_analysis'
replay: python -m fuzz replay crashes/error-add_-add-3b575e.yaml
program:
  inputs:
    a: {dtype: float32, shape: [], requires_grad: true, values: [0.0]}
    b: {dtype: float32, shape: [], requires_grad: true, values: [0.0]}
  setup:
    - view = view(a, [-1])
    - view2 = view[0:1]
    - x = view(view2, [1])
  around:
    - no_grad()
  body:
    - add_(x, 1)
    - y = add(a, b)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: any_leaf=True != all_leaf=False for outer_indices=[0, 1]
  frames: [input_output_analysis.create_synthetic_base_metadata, runtime_wrappers.pre_compile]
  exception: AssertionError
  raised_in: create_synthetic_base_metadata (_functorch/_aot_autograd/input_output_analysis.py)
first_wrong_stage: aot_eager
blame: raised in create_synthetic_base_metadata (_functorch/_aot_autograd/input_output_analysis.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'AssertionError: any_leaf=True != all_leaf=False for outer_indices= in input_output_analysis'
    gist: any_leaf=True != all_leaf=False for outer_indices=
    needs: [aliased, under-no_grad]
    may_need: [0-d, other=, particular sizes, size 1]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: error
    words: 'AssertionError: any_leaf=True != all_leaf=False for outer_indices= in input_output_analysis'
    gist: any_leaf=True != all_leaf=False for outer_indices=
    needs: [aliased, under-no_grad]
    may_need: [0-d, other=, particular sizes, size 1]
triggers:
  - {ops: [add], traits: [aliased, backward, under-no_grad]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
