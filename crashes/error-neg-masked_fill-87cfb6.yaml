format: 2
title: 'cond with masked_fill with dynamic shapes raises AssertionError: can only be of... (interpreted)'
kind: error
severity: bug
reason: 'AssertionError: can only be of but got in utils.validate_subgraph_args_types < cond.__call__'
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
  frames: [utils.validate_subgraph_args_types, cond.__call__]
  exception: AssertionError
  message: (FakeTensor(..., size=()), zf77, FakeTensor(..., size=(), dtype=torch.bool)) can only be of
    (<class 'torch.Tensor'>, <class 'int'>, <class 'torch.SymInt'>, <class 'torch.fx.proxy.Proxy'>) but
    got (<class 'torch._subclasses.fake_tensor.FakeTensor'>, <class 'torch.SymFloat'>, <class 'torch._subclasses.fake_tensor.FakeTensor'>)
  raised_in: validate_subgraph_args_types (_higher_order_ops/utils.py)
first_wrong_stage: eager
blame: floats as tensors (fx/passes/_tensorify_python_scalars.py)
cured_by: [feature floats as tensors]
triggers:
  - {ops: [cond, masked_fill], traits: [dynamic, fused, integer]}
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
also_named:
  - 'inductor/dynamo/feature floats as tensors/error/AssertionError: can only be of but got in utils'
  - 'inductor/dynamo/feature floats as tensors/error/cond+masked_fill/AssertionError: can only be of but
    got in utils'
  - 'inductor/dynamo/feature floats as tensors/error/cond/AssertionError: can only be of but got in utils'
upstream: null
