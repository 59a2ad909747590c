format: 1
title: 'max_pool1d raises RuntimeError: kernel, ccl3ta6lu4mhzialeq73a4chdgrud7remjj5rkkacyip45gjv55r.main.cpp:40, index out of bounds: 0 <= tmp10 < 3L'
kind: error
severity: bug
reason: 'RuntimeError: kernel, FILE:N, index out of bounds: N <= X < N in output_code.__call__ < utils.call_func_at_runtime_with_args'
signature: 'inductor/error/RuntimeError: kernel, FILE:N, index out of bounds: N <= X < N in output_code.__call__ < utils.call_func_at_runtime_with_args'
replay: python -m fuzz replay crashes/error-max_pool1d-4b706c.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3, 3], requires_grad: true, values: [.nan, 0.00010001659393310547, 1.0,
        65504.0, -0.0, 0.0, 1.0, -.inf, 6.103515625e-05]}
  body:
    - y1, y2 = max_pool1d(x, [4], ceil_mode=True, padding=1, dilation=2, return_indices=True)
  outputs: [y1]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  exception: RuntimeError
  message: 'kernel, ccl3ta6lu4mhzialeq73a4chdgrud7remjj5rkkacyip45gjv55r.main.cpp:40, index out of bounds:
    0 <= tmp10 < 3L'
  frames: [output_code.__call__, utils.call_func_at_runtime_with_args]
first_wrong_stage: inductor
blame: 'lowerings: scatter_add'
triggers:
  - {ops: [max_pool], traits: [backward, extreme]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
