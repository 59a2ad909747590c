format: 1
title: 'isin, pad raises CppCompileError: operands to ‘?:’ have different types ‘at::vec::CPU_CAPABILITY::VecMask<int, 1>’ and ‘at::vec::CPU_CAPABILITY:'
kind: error
severity: bug
reason: 'CppCompileError: operands to ?: have different types at::vec::CPU_CAPABILITY::VecMask and at::vec::CPU_CAPABILITY::VecMask in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/error/CppCompileError: operands to ?: have different types at::vec::CPU_CAPABILITY::VecMask and at::vec::CPU_CAPABILITY::VecMask in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
replay: python -m fuzz replay crashes/error-isin-pad-2566c9.yaml
program:
  inputs:
    a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
    x: {dtype: float32, shape: [2, 2, 2], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
  body:
    - y1 = isin(x, a)
    - y2 = pad(y1, [0, 0, 2, 1, 2, 1])
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  exception: CppCompileError
  message: operands to ‘?:’ have different types ‘at::vec::CPU_CAPABILITY::VecMask<int, 1>’ and ‘at::vec::CPU_CAPABILITY::VecMask<float,
    1>’
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
first_wrong_stage: inductor
triggers:
  - {ops: [isin, pad], traits: [fused, integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
