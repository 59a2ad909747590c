format: 2
title: select_scatter of a strided tensor returns -81, not 15
kind: value
severity: minor
reason: eager's own answer is not settled
signature: inductor/value/eager's own answer is not settled/index
replay: python -m fuzz replay crashes/minor/value-select_scatter-0e7044.yaml
program:
  inputs:
    base: {dtype: float32, shape: [165], values: {recipe: small-integers, seed: 0}}
    a: {dtype: float32, shape: [33], values: [-3.0, 4.0, -7.0, 10.0, 3.0, -8.0, -16.0, 8.0, 16.0, 11.0,
        0.0, 15.0, 14.0, -13.0, 7.0, 9.0, -5.0, 12.0, -2.0, -11.0, -12.0, 13.0, 5.0, -10.0, -1.0, -4.0,
        -14.0, -9.0, -6.0, -15.0, 2.0, 6.0, 1.0]}
  setup:
    - view = as_strided(base, [33, 37], [4, 1])
    - x = permute(view, [1, 0])
  body:
    - y = select_scatter(x, a, -2, -23)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [14, 11]
  eager: 15.0
  compiled: -81.0
  float64: 15.0
  wrong: 31 of 1221
  dynamo_same: false
first_wrong_stage: inductor
triggers:
  - {ops: [select_scatter], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: avx2
    reproduced: 0 of 1
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
also_named:
  - inductor/cpp/value/select_scatter/strided
  - triton-interpreter/triton/value/slice_scatter/strided
other_programs:
  - title: slice_scatter with step=3 of a strided tensor returns -136, not 127 (triton-interpreter, interpreted)
    kind: value
    severity: minor
    reason: eager's own answer is not settled
    program:
      inputs:
        base: {dtype: float32, shape: [8, 35], values: {recipe: small-integers, seed: 399}}
        a: {dtype: float32, shape: [8, 11, 3], values: {recipe: small-integers, seed: 1}}
      setup:
        - x = unfold(base, 1, 3, 1)
      body:
        - y = slice_scatter(x, a, dim=1, step=3)
      outputs: [y]
    compile: {backend: triton-interpreter, device: cpu}
    divergence:
      where: y
      element: [0, 27, 2]
      eager: 127.0
      compiled: -136.0
      float64: 127.0
      wrong: 176 of 792
      dynamo_same: false
    first_wrong_stage: triton-interpreter
    triggers:
      - {ops: [slice_scatter], traits: [strided]}
upstream: null
