format: 3
title: 'argmax with out of an int64 tensor with dynamic shapes raises RuntimeError: Cannot call numel on tensor with symbolic sizes/strides'
kind: error
severity: bug
reason: 'RuntimeError: Cannot call numel on tensor with symbolic sizes/strides in fake_tensor._dispatch_impl_after_validation < fake_tensor._dispatch_impl'
signature: 'inductor/error/RuntimeError: Cannot call numel on tensor with symbolic sizes/strides in fake_tensor'
replay: python -m fuzz replay crashes/error-argmax-664c3f.yaml
program:
  inputs:
    a: {dtype: int64, shape: [], values: [0]}
    x: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
  body:
    - argmax(x, out=a)
  outputs: [a]
compile: {backend: inductor, device: cpu, dynamic: true}
divergence:
  message: Cannot call numel() on tensor with symbolic sizes/strides
  frames: [fake_tensor._dispatch_impl_after_validation, fake_tensor._dispatch_impl]
  exception: RuntimeError
  raised_in: _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
first_wrong_stage: eager
blame: raised in _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: error
    words: 'RuntimeError: Cannot call numel on tensor with symbolic sizes/strides in fake_tensor'
    gist: Cannot call numel on tensor with symbolic sizes/strides
    needs: [dynamic, particular arguments]
    may_need: [integer]
  - release: 2.13.0+cpu
    stage: dynamo
    harm: error
    words: 'RuntimeError: Cannot call numel on tensor with symbolic sizes/strides in fake_tensor'
    gist: Cannot call numel on tensor with symbolic sizes/strides
    needs: [dynamic, particular arguments]
    may_need: [integer]
triggers:
  - {ops: [argmax], traits: [dynamic, integer]}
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
upstream: null
