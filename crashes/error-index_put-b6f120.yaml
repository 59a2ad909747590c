format: 1
title: 'index_put raises CppCompileError: no match for ‘operator+’ (operand types are ‘at::vec::CPU_CAPABILITY::VecMask<float, 1>’ and ‘at::vec::CPU_CAP'
kind: error
severity: bug
reason: 'CppCompileError: no match for operator+ in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/error/CppCompileError: no match for operator+ in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
replay: python -m fuzz replay crashes/error-index_put-b6f120.yaml
program:
  inputs:
    a: {dtype: int64, shape: [1], values: [0]}
    x: {dtype: bool, shape: [1, 6], values: [true, false, false, true, true, false]}
    b: {dtype: bool, shape: [1, 6], values: [false, true, true, false, true, false]}
  body:
    - y = index_put(x, [a], b, accumulate=True)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  exception: CppCompileError
  message: no match for ‘operator+’ (operand types are ‘at::vec::CPU_CAPABILITY::VecMask<float, 1>’ and
    ‘at::vec::CPU_CAPABILITY::Vectorized<bool>’)
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
first_wrong_stage: inductor
triggers:
  - {ops: [index_put], traits: [integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
