format: 3
title: 'cond with dynamic shapes raises AssertionError: can only be of but got'
kind: error
severity: bug
reason: 'AssertionError: can only be of but got in utils.validate_subgraph_args_types < cond.__call__'
signature: 'inductor/dynamo/AssertionError: can only be of but got in utils/dynamic'
replay: python -m fuzz replay crashes/error-add-neg-9ab7b0.yaml
program:
  inputs:
    b: 2.5
    x: 2
    a: {dtype: float32, shape: [1], values: [1.0]}
  body:
    - step: y5 = cond(x, a)
      regions:
        - parameters: [y1]
          body:
            - y2 = add(y1, b)
          outputs: [y2]
        - parameters: [y3]
          body:
            - y4 = neg(y3)
          outputs: [y4]
  outputs: [y5]
compile: {backend: inductor, device: cpu, dynamic: true}
divergence:
  message: (FakeTensor(..., size=(1,)), zf56) can only be of (<class 'torch.Tensor'>, <class 'int'>, <class
    'torch.SymInt'>, <class 'torch.fx.proxy.Proxy'>) but got (<class 'torch._subclasses.fake_tensor.FakeTensor'>,
    <class 'torch.SymFloat'>)
  frames: [utils.validate_subgraph_args_types, cond.__call__]
  exception: AssertionError
  raised_in: validate_subgraph_args_types (_higher_order_ops/utils.py)
first_wrong_stage: eager
blame: raised in validate_subgraph_args_types (_higher_order_ops/utils.py)
cured_by: [feature floats as tensors]
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: error
    words: 'AssertionError: can only be of but got in utils'
    gist: can only be of but got
    needs: [dynamic]
triggers:
  - {ops: [cond], traits: [dynamic]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
