format: 3
title: 'jvp of a strided tensor with dynamic shapes raises RuntimeError: Cannot call storage_offset on tensor with symbolic sizes/strides'
kind: error
severity: bug
reason: 'RuntimeError: Cannot call storage_offset on tensor with symbolic sizes/strides in fake_tensor._dispatch_impl < fake_tensor._cached_dispatch_impl'
signature: 'inductor/error/RuntimeError: Cannot call storage_offset on tensor with symbolic sizes/strides in fake_tensor'
replay: python -m fuzz replay crashes/error-jvp-56938d.yaml
program:
  inputs:
    x: {dtype: float32, shape: [13], values: [-4.0, 5.0, 0.0, -2.0, -5.0, 1.0, 4.0, -3.0, 2.0, -6.0, -1.0,
        -7.0, 3.0]}
    a: {dtype: float32, shape: [13], values: [3.0, 2.0, -6.0, -3.0, 5.0, -1.0, -2.0, 0.0, 6.0, -4.0, 1.0,
        4.0, -5.0]}
  body:
    - step: y2, y3 = jvp(x, a)
      regions:
        - parameters: [y1]
          body: []
          outputs: [y1]
  outputs: [y2]
  later_calls:
    - inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
        base: {dtype: float32, shape: [4], values: [1562.0, 1562.0, -2601.0, -2601.0]}
      setup:
        - a = base[..., ::2]
compile: {backend: inductor, device: cpu}
divergence:
  message: Cannot call storage_offset() on tensor with symbolic sizes/strides
  frames: [fake_tensor._dispatch_impl, fake_tensor._cached_dispatch_impl]
  exception: RuntimeError
  raised_in: _dispatch_impl (_subclasses/fake_tensor.py)
first_wrong_stage: eager
blame: raised in _dispatch_impl (_subclasses/fake_tensor.py)
diagnoses:
  - release: 2.13.0+cpu
    stage: dynamo
    harm: error
    words: 'RuntimeError: Cannot call storage_offset on tensor with symbolic sizes/strides in fake_tensor'
    gist: Cannot call storage_offset on tensor with symbolic sizes/strides
    needs: [dynamic, strided]
triggers:
  - {ops: [jvp], traits: [dynamic, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
