format: 3
title: 'full then scatter raises AssertionError: expected selector_ft.dim ==, got'
kind: error
severity: bug
reason: 'AssertionError: expected selector_ft.dim == N, got N in joint_graph.scatter_upon_const_tensor_extra_check < pattern_matcher.apply'
signature: 'inductor/error/AssertionError: expected selector_ft.dim == N, got N in joint_graph'
replay: python -m fuzz replay crashes/error-full-scatter-4dc0e5.yaml
program:
  inputs:
    x: {dtype: int64, shape: [], values: [0]}
  body:
    - y1 = full([5], 0.001)
    - y2 = scatter(y1, 0, x, -0.5)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: expected selector_ft.dim() == 1, got 0
  frames: [joint_graph.scatter_upon_const_tensor_extra_check, pattern_matcher.apply]
  exception: AssertionError
  raised_in: scatter_upon_const_tensor_extra_check (_inductor/fx_passes/joint_graph.py)
first_wrong_stage: inductor
blame: raised in scatter_upon_const_tensor_extra_check (_inductor/fx_passes/joint_graph.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'AssertionError: expected selector_ft.dim == N, got N in joint_graph'
    gist: expected selector_ft.dim == N, got N
    needs: [0-d]
    may_need: [device=, dtype=, fill_value=, integer, particular arguments, particular sizes, pin_memory=False,
      size=, value=]
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'AssertionError: assert selector_ft.dim() == len(full_shape) in joint_graph'
    needs: [0-d]
    may_need: [device=, dtype=, fill_value=, integer, particular arguments, particular sizes, pin_memory=False,
      size=, value=]
triggers:
  - {ops: [scatter], traits: [integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
also_named:
  - 'inductor/error/AssertionError: assert selector_ft.dim() == len(full_shape) in joint_graph'
upstream: null
