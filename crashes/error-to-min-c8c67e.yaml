format: 1
title: 'to, min raises CppCompileError: no match for ‘operator&’ (operand types are ‘at::vec::CPU_CAPABILITY::VecMask<float, 1>’ and ‘at::vec::CPU_CAP'
kind: error
severity: bug
reason: 'CppCompileError: no match for operator& in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/error/CppCompileError: no match for operator& in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
replay: python -m fuzz replay crashes/error-to-min-c8c67e.yaml
program:
  inputs:
    x: {dtype: float16, shape: [6, 6], values: [16.0, 6.0, -4.0, -16.0, 13.0, -7.0, -12.0, 1.0, -14.0,
        -17.0, 7.0, 5.0, -11.0, 11.0, -8.0, -15.0, 15.0, -10.0, 8.0, -5.0, 4.0, 2.0, -6.0, -18.0, -13.0,
        14.0, -1.0, -19.0, 12.0, 3.0, 0.0, -9.0, -3.0, 9.0, 10.0, -2.0]}
  body:
    - y1 = to(x, bool)
    - y2, y3 = min(y1, dim=0)
  outputs: [y2]
  later_calls:
    - inputs:
        x: {dtype: float16, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
compile: {backend: inductor, device: cpu}
divergence:
  exception: CppCompileError
  message: no match for ‘operator&’ (operand types are ‘at::vec::CPU_CAPABILITY::VecMask<float, 1>’ and
    ‘at::vec::CPU_CAPABILITY::VecMask<c10::Half, 1>’)
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
first_wrong_stage: inductor
triggers:
  - {ops: [min, to], traits: [fused, half, integer, recalled]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
