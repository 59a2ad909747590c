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
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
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
  - 'inductor/error/AssertionError: (N, zf48, FakeTensor(..., size=, dtype=T, in utils'
  - 'inductor/error/AssertionError: can only be of but got in utils'
other_programs:
  - title: 'cond with masked_fill with dynamic shapes raises AssertionError: can only be of but got (triton-interpreter,
      interpreted)'
    kind: error
    severity: bug
    reason: 'AssertionError: can only be of but got in utils.validate_subgraph_args_types < cond.__call__'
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
      message: (FakeTensor(..., size=()), zf77, FakeTensor(..., size=(), dtype=torch.bool)) can only be
        of (<class 'torch.Tensor'>, <class 'int'>, <class 'torch.SymInt'>, <class 'torch.fx.proxy.Proxy'>)
        but got (<class 'torch._subclasses.fake_tensor.FakeTensor'>, <class 'torch.SymFloat'>, <class
        'torch._subclasses.fake_tensor.FakeTensor'>)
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
        may_need: [particular sizes]
      - release: 2.13.0+cpu
        stage: triton
        harm: error
        words: 'KeyError: unbacked_bindings in lowering'
        gist: unbacked_bindings
        needs: [dynamic]
        may_need: [particular sizes]
    triggers:
      - {ops: [cond, masked_fill], traits: [bool, dynamic]}
  - title: 'while_loop with lt and clamp_min of a strided float16 tensor with dynamic shapes raises AssertionError:
      (, zf48'
    kind: error
    severity: bug
    reason: 'AssertionError: (N, zf48, FakeTensor(..., size=, dtype=T, in utils.validate_subgraph_args_types
      < while_loop.__call__'
    program:
      inputs:
        s0: 0.0
        v0: {dtype: float32, shape: [], values: {recipe: small-integers, seed: 1}}
        v1: {dtype: float16, shape: [2, 3], requires_grad: true, values: [0.0, 1.0, 3.0, 2.0, -1.0, -2.0]}
        x0_0: {dtype: float16, shape: [2, 6], requires_grad: true, values: [-1.0, -1.0, 2.0, 2.0, 1.0,
            1.0, 4.0, 4.0, -4.0, -4.0, 0.0, 0.0]}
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
      message: (s76, s83, zf48, FakeTensor(..., size=(s76, s83), dtype=torch.float16,
      frames: [utils.validate_subgraph_args_types, while_loop.__call__]
      exception: AssertionError
      raised_in: validate_subgraph_args_types (_higher_order_ops/utils.py)
    first_wrong_stage: eager
    blame: raised in validate_subgraph_args_types (_higher_order_ops/utils.py)
    cured_by: [feature floats as tensors]
    diagnoses:
      - release: 2.16.0+cu132
        stage: dynamo
        harm: error
        words: 'AssertionError: (N, zf48, FakeTensor(..., size=, dtype=T, in utils'
        gist: (N, zf48, FakeTensor(..., size=, dtype=T,
        needs: [dynamic]
      - release: 2.13.0+cpu
        stage: cpp
        harm: error
        words: 'KeyError: unbacked_bindings in lowering'
        gist: unbacked_bindings
        needs: [dynamic]
    triggers:
      - {ops: [clamp_min, lt, while_loop], traits: [backward, dynamic, half, strided]}
upstream: null
