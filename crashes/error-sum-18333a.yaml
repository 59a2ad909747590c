format: 1
title: 'sum raises CppCompileError: no match for ‘operator|’ (operand types are ‘at::vec::CPU_CAPABILITY::VecMask<float, 1>’ and ‘at::vec::CPU_CAP'
kind: error
severity: bug
reason: 'CppCompileError: no match for operator| in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/error/CppCompileError: no match for operator| in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
replay: python -m fuzz replay crashes/error-sum-18333a.yaml
program:
  inputs:
    x: {dtype: float16, shape: [2, 4], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  body:
    - y = sum(x, dtype=bool)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  exception: CppCompileError
  message: no match for ‘operator|’ (operand types are ‘at::vec::CPU_CAPABILITY::VecMask<float, 1>’ and
    ‘at::vec::CPU_CAPABILITY::VecMask<c10::Half, 1>’)
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
first_wrong_stage: inductor
blame: 'lowerings: sum_1'
triggers:
  - {ops: [sum], traits: [half]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
