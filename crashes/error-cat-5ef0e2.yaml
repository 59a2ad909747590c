format: 1
title: 'cat raises RuntimeError: tried to directly modify sizes for customized tensor'
kind: error
severity: bug
reason: 'RuntimeError: tried to directly modify sizes for customized tensor in fake_tensor._dispatch_impl < fake_tensor._cached_dispatch_impl'
signature: 'inductor/error/RuntimeError: tried to directly modify sizes for customized tensor in fake_tensor._dispatch_impl < fake_tensor._cached_dispatch_impl'
replay: python -m fuzz replay crashes/error-cat-5ef0e2.yaml
program:
  inputs:
    a: {dtype: float32, shape: [17], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0, 0.0,
        5.0, 4.0, -8.0, -3.0, -9.0, 1.0, 7.0]}
    x: {dtype: float32, shape: [3], values: [-1.0, 1.0, 0.0]}
    b: {dtype: float32, shape: [3], values: [2.0, 1.0, 0.0]}
    c: {dtype: float32, shape: [3], values: [-2.0, 0.0, -1.0]}
    d: {dtype: float32, shape: [1], values: [0.0]}
    e: {dtype: float32, shape: [27], values: [14.0, 4.0, -6.0, -1.0, 13.0, 11.0, 9.0, 5.0, 1.0, 6.0, -5.0,
        0.0, 2.0, 3.0, 12.0, -12.0, -3.0, -8.0, -11.0, 8.0, -10.0, 10.0, -2.0, 7.0, -7.0, -9.0, -4.0]}
  body:
    - cat([x, a, b, c, d], out=e)
  outputs: [e]
  later_calls:
    - inputs:
        a: {dtype: float32, shape: [17], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0, 0.0,
            5.0, 4.0, -8.0, -3.0, -9.0, 1.0, 7.0]}
        x: {dtype: float32, shape: [3], values: [-1.0, 1.0, 0.0]}
        b: {dtype: float32, shape: [3], values: [2.0, 1.0, 0.0]}
        c: {dtype: float32, shape: [3], values: [-2.0, 0.0, -1.0]}
        d: {dtype: float32, shape: [1], values: [0.0]}
        e: {dtype: float32, shape: [28], values: [13.0, 3.0, -7.0, -2.0, 12.0, 10.0, 8.0, 4.0, 0.0, 5.0,
            -6.0, -1.0, 1.0, 2.0, 11.0, -13.0, -4.0, -9.0, -12.0, 7.0, -11.0, 9.0, 14.0, -3.0, 6.0, -8.0,
            -10.0, -5.0]}
compile: {backend: inductor, device: cpu}
divergence:
  exception: RuntimeError
  message: tried to directly modify sizes for customized tensor
  frames: [fake_tensor._dispatch_impl, fake_tensor._cached_dispatch_impl]
first_wrong_stage: eager
triggers:
  - {ops: [cat], traits: [recalled]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
