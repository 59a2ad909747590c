format: 3
title: 'while_loop with lt and clamp_min of a strided float16 tensor with dynamic shapes raises KeyError: unbacked_bindings'
kind: error
severity: bug
reason: 'KeyError: unbacked_bindings in lowering._local_scalar_dense < lowering.wrapped'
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
  message: '''unbacked_bindings'''
  frames: [lowering._local_scalar_dense, lowering.wrapped]
  exception: KeyError
  raised_in: _local_scalar_dense (_inductor/lowering.py)
first_wrong_stage: inductor
blame: raised in _local_scalar_dense (_inductor/lowering.py)
cured_by: [feature floats as tensors]
related:
  - error-neg-masked_fill-87cfb6.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'KeyError: unbacked_bindings in lowering'
    gist: unbacked_bindings
    needs: [dynamic]
triggers:
  - {ops: [clamp_min, lt, while_loop], traits: [backward, dynamic, half, strided]}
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
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1):
      _local_scalar_dense = torch.ops.aten._local_scalar_dense.default(arg4_1)
      add_6 = torch.ops.aten.add.Tensor(arg0_1, 1)
      clamp_min = torch.ops.aten.clamp_min.default(arg5_1, _local_scalar_dense)
      return (add_6, clamp_min)
upstream: null
