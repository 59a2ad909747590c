format: 1
title: 'bitwise_and, max raises CppCompileError: no matching function for call to ‘max_masked_reduce(at::vec::CPU_CAPABILITY::VecMask<float, 1>&, at::vec::CPU_'
kind: error
severity: bug
reason: 'CppCompileError: no matching function for call to max_masked_reduce in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/error/CppCompileError: no matching function for call to max_masked_reduce in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
replay: python -m fuzz replay crashes/error-bitwise_and-max-bf3ef4.yaml
program:
  inputs:
    x: {dtype: bool, shape: [2], values: [true, false]}
  body:
    - y1 = bitwise_and(x, x)
    - y2 = max(y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  exception: CppCompileError
  message: no matching function for call to ‘max_masked_reduce(at::vec::CPU_CAPABILITY::VecMask<float,
    1>&, at::vec::CPU_CAPABILITY::VecMask<int, 1>&, int64_t)’
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
first_wrong_stage: inductor
blame: 'lowerings: max_1'
triggers:
  - {ops: [bitwise_and, max], traits: [fused, integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
