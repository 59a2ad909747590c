format: 3
title: 'slice_scatter with start of an empty int8 tensor raises PendingUnbackedSymbolNotFound: Pending unbacked symbols not in returned outputs FakeTensor'
kind: error
severity: bug
reason: 'PendingUnbackedSymbolNotFound: Pending unbacked symbols not in returned outputs FakeTensor . in symbolic_shapes.compute_unbacked_bindings < utils.set_example_value'
signature: 'inductor/error/PendingUnbackedSymbolNotFound: Pending unbacked symbols not in returned outputs FakeTensor . in symbolic_shapes'
replay: python -m fuzz replay crashes/error-slice_scatter-bc0935.yaml
program:
  inputs:
    b: {dtype: int8, shape: [], values: [2]}
    x: {dtype: int8, shape: [1], values: [0]}
    a: {dtype: int8, shape: [0], values: []}
  body:
    - y = slice_scatter(x, a, start=b)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: Pending unbacked symbols {u0} not in returned outputs FakeTensor(..., size=(1,), dtype=torch.int8)
    ((1,), 0).
  frames: [symbolic_shapes.compute_unbacked_bindings, utils.set_example_value]
  exception: PendingUnbackedSymbolNotFound
  raised_in: compute_unbacked_bindings (fx/experimental/symbolic_shapes.py)
first_wrong_stage: eager
blame: raised in compute_unbacked_bindings (fx/experimental/symbolic_shapes.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: error
    words: 'PendingUnbackedSymbolNotFound: Pending unbacked symbols not in returned outputs FakeTensor
      . in symbolic_shapes'
    gist: Pending unbacked symbols not in returned outputs FakeTensor .
    may_need: [empty, integer, particular sizes, start=]
  - release: 2.13.0+cpu
    stage: dynamo
    harm: error
    words: 'PendingUnbackedSymbolNotFound: Pending unbacked symbols not in returned outputs FakeTensor
      . in symbolic_shapes'
    gist: Pending unbacked symbols not in returned outputs FakeTensor .
    may_need: [empty, integer, particular sizes, start=]
triggers:
  - {ops: [slice_scatter], traits: [empty, integer]}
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
