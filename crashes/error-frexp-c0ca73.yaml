format: 1
title: 'frexp raises CppCompileError: no matching function for call to ‘convert<float>(at::vec::CPU_CAPABILITY::VectorizedN<int, 2>&)’'
kind: error
severity: bug
reason: 'CppCompileError: no matching function for call to convert in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
signature: 'inductor/error/CppCompileError: no matching function for call to convert in cpp_builder._run_compile_cmd < cpp_builder.run_compile_cmd'
replay: python -m fuzz replay crashes/error-frexp-c0ca73.yaml
program:
  inputs:
    x: {dtype: float64, shape: [2], requires_grad: true, values: [-1.0, -2.0]}
  body:
    - y1, y2 = frexp(x)
  outputs: [y1]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  exception: CppCompileError
  message: no matching function for call to ‘convert<float>(at::vec::CPU_CAPABILITY::VectorizedN<int,
    2>&)’
  frames: [cpp_builder._run_compile_cmd, cpp_builder.run_compile_cmd]
first_wrong_stage: inductor
blame: 'lowerings: exp2'
triggers:
  - {ops: [frexp], traits: [backward, float64]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
