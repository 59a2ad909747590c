format: 1
title: 'max_pool1d raises RuntimeError: kernel, c2b4656drx2phgbj72nb524he3vfownfpqild7wwubi4eynr6fwg.main.cpp:40, index out of bounds: 0 <= tmp10'
kind: error
severity: bug
reason: 'RuntimeError: kernel, FILE:N, index out of bounds: N <= X in output_code.__call__ < utils.call_func_at_runtime_with_args'
signature: 'inductor/error/RuntimeError: kernel, FILE:N, index out of bounds: N <= X in output_code.__call__ < utils.call_func_at_runtime_with_args'
replay: python -m fuzz replay crashes/error-max_pool1d-ce61cc.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], requires_grad: true, values: [2.0, 2.5, 2.0, -.inf]}
  body:
    - y1, y2 = max_pool1d(x, [2], padding=1, dilation=2)
  outputs: [y1]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  exception: RuntimeError
  message: 'kernel, c2b4656drx2phgbj72nb524he3vfownfpqild7wwubi4eynr6fwg.main.cpp:40, index out of bounds:
    0 <= tmp10'
  frames: [output_code.__call__, utils.call_func_at_runtime_with_args]
first_wrong_stage: inductor
triggers:
  - {ops: [max_pool], traits: [backward, extreme]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
