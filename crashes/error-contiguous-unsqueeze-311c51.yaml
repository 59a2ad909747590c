format: 1
title: 'contiguous, unsqueeze_ raises IndexError: list index out of range'
kind: error
severity: bug
reason: 'IndexError: list index out of range in symbolic_shapes.produce_guards_verbose < guards._get_code_parts'
signature: 'inductor/error/IndexError: list index out of range in symbolic_shapes.produce_guards_verbose < guards._get_code_parts'
replay: python -m fuzz replay crashes/error-contiguous-unsqueeze-311c51.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y = contiguous(x)
    - unsqueeze_(y, dim=0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  exception: IndexError
  message: list index out of range
  frames: [symbolic_shapes.produce_guards_verbose, guards._get_code_parts]
first_wrong_stage: eager
triggers:
  - {ops: [contiguous, unsqueeze_], traits: [fused]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
