format: 1
title: 'ne, min raises CppCompileError: no matching function for call to ‘min_masked_reduce(at::vec::CPU_CAPABILITY::VecMask<float, 1>&, at::vec::CPU_'
kind: error
severity: bug
reason: 'CppCompileError: no matching function for call to min_masked_reduce in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/error/CppCompileError: no matching function for call to min_masked_reduce in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
replay: python -m fuzz replay crashes/error-ne-min-9e89bd.yaml
program:
  inputs:
    x: {dtype: int64, shape: [2], values: [-1, -2]}
  body:
    - y1 = ne(x, x)
    - y2 = min(y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  exception: CppCompileError
  message: no matching function for call to ‘min_masked_reduce(at::vec::CPU_CAPABILITY::VecMask<float,
    1>&, at::vec::CPU_CAPABILITY::VecMask<long int, 2>&, int64_t)’
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
first_wrong_stage: inductor
triggers:
  - {ops: [min, ne], traits: [fused, integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
