format: 1
title: 'le, max raises CppCompileError: no match for ‘operator|’ (operand types are ‘at::vec::CPU_CAPABILITY::VecMask<float, 1>’ and ‘at::vec::CPU_CAP'
kind: error
severity: bug
reason: 'CppCompileError: no match for operator| in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/error/CppCompileError: no match for operator| in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
replay: python -m fuzz replay crashes/error-le-max-18333a.yaml
program:
  inputs:
    x: {dtype: int8, shape: [8, 8], values: {recipe: small-integers, seed: 0}}
  body:
    - y1 = le(x, 7)
    - y2, y3 = max(y1, dim=0)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  exception: CppCompileError
  message: no match for ‘operator|’ (operand types are ‘at::vec::CPU_CAPABILITY::VecMask<float, 1>’ and
    ‘at::vec::CPU_CAPABILITY::VecMask<signed char, 1>’)
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
first_wrong_stage: inductor
blame: 'lowerings: sum_1'
triggers:
  - {ops: [le, max], traits: [fused, integer]}
  - {ops: [sum], traits: [dynamic, half]}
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
