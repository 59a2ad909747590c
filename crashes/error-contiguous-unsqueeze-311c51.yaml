format: 3
title: 'contiguous then unsqueeze_ raises IndexError: list index out of range'
kind: error
severity: bug
reason: 'IndexError: list index out of range in symbolic_shapes.produce_guards_verbose < guards._get_code_parts'
signature: 'inductor/error/IndexError: list index out of range in symbolic_shapes'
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
  message: list index out of range
  frames: [symbolic_shapes.produce_guards_verbose, guards._get_code_parts]
  exception: IndexError
  raised_in: produce_guards_verbose (fx/experimental/symbolic_shapes.py)
first_wrong_stage: eager
blame: raised in produce_guards_verbose (fx/experimental/symbolic_shapes.py)
diagnoses:
  - release: 2.13.0+cpu
    stage: dynamo
    harm: error
    words: 'IndexError: list index out of range in symbolic_shapes'
    gist: list index out of range
triggers:
  - {ops: [contiguous, unsqueeze], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
also_named:
  - 'inductor/error/IndexError: list index out of range in symbolic_shapes.produce_guards_verbose < guards._get_code_parts'
upstream: null
