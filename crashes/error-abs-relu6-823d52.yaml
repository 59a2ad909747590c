format: 1
title: 'abs, relu6 raises CppCompileError: no matching function for call to ‘max_propagate_nan(int&, signed char&)’'
kind: error
severity: bug
reason: 'CppCompileError: no matching function for call to max_propagate_nan in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/error/CppCompileError: no matching function for call to max_propagate_nan in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
replay: python -m fuzz replay crashes/error-abs-relu6-823d52.yaml
program:
  inputs:
    x: {dtype: int8, shape: [1], values: [-1]}
  body:
    - y1 = abs(x)
    - y2 = relu6(y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  exception: CppCompileError
  message: no matching function for call to ‘max_propagate_nan(int&, signed char&)’
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
first_wrong_stage: inductor
triggers:
  - {ops: [abs, relu6], traits: [fused, integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
