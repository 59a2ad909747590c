format: 2
title: 'while_loop with lt and clamp_min of a strided float16 tensor raises AssertionError: (, zf48,...'
kind: error
severity: bug
reason: 'AssertionError: (N, zf48, FakeTensor(..., size=, dtype=T, in utils.validate_subgraph_args_types < while_loop.__call__'
signature: 'inductor/error/AssertionError: (N, zf48, FakeTensor(..., size=, dtype=T, in utils'
replay: python -m fuzz replay crashes/error-add-clamp_min-706d5d.yaml
program:
  inputs:
    s0: 0.0
    v0: {dtype: float32, shape: [], values: {recipe: small-integers, seed: 1}}
    v1: {dtype: float16, shape: [2, 3], requires_grad: true, values: [0.0, 1.0, 3.0, 2.0, -1.0, -2.0]}
    x0_0: {dtype: float16, shape: [2, 6], requires_grad: true, values: [-1.0, -1.0, 2.0, 2.0, 1.0, 1.0,
        4.0, 4.0, -4.0, -4.0, 0.0, 0.0]}
  setup:
    - x0 = x0_0[..., ::2]
  body:
    - step: v12, v13 = while_loop(v0, v1)
      regions:
        - parameters: [v2, v3]
          body:
            - v4 = lt(v2, 1)
          outputs: [v4]
        - parameters: [v5, v6]
          body:
            - v7 = add(v5, 1)
            - v10 = clamp_min(x0, s0)
          outputs: [v7, v10]
  outputs: [v13]
  backward: true
compile: {backend: inductor, device: cpu, dynamic: true}
divergence:
  frames: [utils.validate_subgraph_args_types, while_loop.__call__]
  exception: AssertionError
  message: (s76, s83, zf48, FakeTensor(..., size=(s76, s83), dtype=torch.float16,
  raised_in: validate_subgraph_args_types (_higher_order_ops/utils.py)
first_wrong_stage: eager
blame: floats as tensors (fx/passes/_tensorify_python_scalars.py)
cured_by: [feature floats as tensors]
triggers:
  - {ops: [clamp_min, lt, while_loop], traits: [backward, dynamic, fused, half, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
