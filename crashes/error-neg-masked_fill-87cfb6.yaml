format: 3
title: 'cond with masked_fill with dynamic shapes raises KeyError: unbacked_bindings (triton-interpreter, interpreted)'
kind: error
severity: bug
reason: 'KeyError: unbacked_bindings in lowering._local_scalar_dense < lowering.wrapped'
signature: 'inductor/error/AssertionError: can only be of but got in utils'
replay: python -m fuzz replay crashes/error-neg-masked_fill-87cfb6.yaml
program:
  inputs:
    c: -1.0
    a: {dtype: float32, shape: [], values: [0.0]}
    x: {dtype: float32, shape: [], values: [1.0]}
    b: {dtype: bool, shape: [], values: [true]}
  body:
    - step: y5 = cond(x, a)
      regions:
        - parameters: [y1]
          body:
            - y2 = neg(y1)
          outputs: [y2]
        - parameters: [y3]
          body:
            - y4 = masked_fill(y3, b, c)
          outputs: [y4]
  outputs: [y5]
compile: {backend: triton-interpreter, device: cpu, dynamic: true}
divergence:
  message: '''unbacked_bindings'''
  frames: [lowering._local_scalar_dense, lowering.wrapped]
  exception: KeyError
  raised_in: _local_scalar_dense (_inductor/lowering.py)
first_wrong_stage: triton-interpreter
blame: raised in _local_scalar_dense (_inductor/lowering.py)
cured_by: [feature floats as tensors]
related:
  - error-add-clamp_min-706d5d.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: triton
    harm: error
    words: 'KeyError: unbacked_bindings in lowering'
    gist: unbacked_bindings
    needs: [dynamic]
    may_need: [particular sizes]
triggers:
  - {ops: [cond, masked_fill], traits: [bool, dynamic]}
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1):
      _local_scalar_dense = torch.ops.aten._local_scalar_dense.default(arg2_1)
      scalar_tensor = torch.ops.aten.scalar_tensor.default(_local_scalar_dense, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
      where = torch.ops.aten.where.self(arg1_1, scalar_tensor, arg0_1)
      return (where,)
also_named:
  - 'inductor/dynamo/feature floats as tensors/error/AssertionError: can only be of but got in utils'
  - 'inductor/dynamo/feature floats as tensors/error/cond+masked_fill/AssertionError: can only be of but
    got in utils'
  - 'inductor/dynamo/feature floats as tensors/error/cond/AssertionError: can only be of but got in utils'
upstream: null
