format: 3
title: 'index_reduce with out of an empty tensor raises IndexError: select: index out of range for tensor of size at dimension'
kind: error
severity: bug
reason: 'IndexError: select: index N out of range for tensor of size at dimension N in fake_tensor._dispatch_impl_after_validation < fake_tensor._dispatch_impl'
signature: 'inductor/error/IndexError: select: index N out of range for tensor of size at in fake_tensor'
replay: python -m fuzz replay crashes/error-index_reduce-cd79f7.yaml
program:
  inputs:
    a: {dtype: int64, shape: [0], values: []}
    x: {dtype: int64, shape: [1], values: [0]}
    b: {dtype: int64, shape: [1], values: [1]}
  body:
    - index_reduce(x, -1, a, a, 'amin', out=b)
  outputs: [b]
compile: {backend: inductor, device: cpu}
divergence:
  message: 'select(): index 0 out of range for tensor of size [0] at dimension 0'
  frames: [fake_tensor._dispatch_impl_after_validation, fake_tensor._dispatch_impl]
  exception: IndexError
  raised_in: _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
first_wrong_stage: eager
blame: raised in _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: error
    words: 'IndexError: select: index N out of range for tensor of size at in fake_tensor'
    gist: 'select: index N out of range for tensor of size at dimension N'
    needs: [empty]
    may_need: [integer, reduce=amin]
  - release: 2.13.0+cpu
    stage: dynamo
    harm: error
    words: 'IndexError: select: index N out of range for tensor of size at in fake_tensor'
    gist: 'select: index N out of range for tensor of size at dimension N'
    needs: [empty]
    may_need: [integer, reduce=amin]
triggers:
  - {ops: [index_reduce], traits: [empty, integer]}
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
also_named:
  - 'inductor/error/IndexError: select: index N out of range for tensor of size at dimension N in fake_tensor._dispatch_impl
    < fake_tensor._cached_dispatch_impl'
  - 'inductor/error/IndexError: select: index N out of range for tensor of size at dimension N in fake_tensor._dispatch_impl_after_validation
    < fake_tensor._dispatch_impl'
other_programs:
  - title: 'index_reduce with out of an empty tensor raises IndexError: select: index out of range for
      tensor of size at dimension'
    kind: error
    severity: bug
    reason: 'IndexError: select: index N out of range for tensor of size at dimension N in fake_tensor._dispatch_impl_after_validation
      < fake_tensor._dispatch_impl'
    program:
      inputs:
        a: {dtype: int64, shape: [0], values: []}
        x: {dtype: int64, shape: [1, 0, 1, 1], values: []}
        b: {dtype: int64, shape: [0, 0, 1, 1], values: []}
        c: {dtype: int64, shape: [1, 0, 1, 1], values: []}
      body:
        - index_reduce(x, -4, a, b, 'amax', out=c)
      outputs: [c]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'select(): index 0 out of range for tensor of size [0, 0, 1, 1] at dimension 0'
      frames: [fake_tensor._dispatch_impl_after_validation, fake_tensor._dispatch_impl]
      exception: IndexError
      raised_in: _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
    first_wrong_stage: eager
    blame: raised in _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
    diagnoses:
      - release: 2.16.0+cu132
        stage: dynamo
        harm: error
        words: 'IndexError: select: index N out of range for tensor of size at in fake_tensor'
        gist: 'select: index N out of range for tensor of size at dimension N'
        needs: [empty]
        may_need: [integer, reduce=amax]
      - release: 2.13.0+cpu
        stage: dynamo
        harm: error
        words: 'IndexError: select: index N out of range for tensor of size at in fake_tensor'
        gist: 'select: index N out of range for tensor of size at dimension N'
        needs: [empty]
        may_need: [integer, reduce=amax]
    triggers:
      - {ops: [index_reduce], traits: [empty, integer]}
upstream: null
