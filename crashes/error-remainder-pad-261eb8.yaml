format: 1
title: 'remainder, pad raises RuntimeError: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:827, ZeroDivisionError'
kind: error
severity: bug
reason: 'RuntimeError: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:N, ZeroDivisionError in output_code.__call__ < runtime_wrappers.__call__'
signature: 'inductor/error/RuntimeError: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:N, ZeroDivisionError in output_code.__call__ < runtime_wrappers.__call__'
replay: python -m fuzz replay crashes/error-remainder-pad-261eb8.yaml
program:
  inputs:
    x: {dtype: int64, shape: [2], values: [-1, -2]}
    a: {dtype: int64, shape: [2], values: [-73, 70]}
  body:
    - y1 = remainder(x, a)
    - y2 = pad(y1, [3, -2])
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  exception: RuntimeError
  message: inductor_cpu_throw_if_integer_div_error, cpp_prefix.h:827, ZeroDivisionError
  frames: [output_code.__call__, runtime_wrappers.__call__]
first_wrong_stage: inductor
triggers:
  - {ops: [pad, remainder], traits: [fused, integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
