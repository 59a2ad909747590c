format: 3
title: addmv with alpha=0 of an expanded tensor on NaN, inf or huge values returns nan, not -2 (native, against contiguous CPU tensors)
kind: value
severity: bug
signature: native/cpu/value/addmv/extreme,strided
replay: python -m fuzz replay crashes/value-addmv-4f1151.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
    a: {dtype: float32, shape: [2, 2], values: [-0.0, 2.0, .nan, 1.0]}
    base: {dtype: float32, shape: [1], values: [1.0]}
  setup:
    - b = expand(base, [2])
  body:
    - y = addmv(x, a, b, alpha=0)
  outputs: [y]
compile: {backend: native, device: cpu}
divergence:
  where: y
  element: [1]
  eager: -2.0
  compiled: .nan
  float64: -2.0
  wrong: 1 of 2
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: native
related:
  - value-scaled_dot_product_attention-fd0d65.yaml
  - value-max_pool3d-04174f.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: native/cpu
    harm: result
    needs: [alpha=, extreme, op addmv, particular values, varied values]
    may_need: [alpha=0, particular arguments]
  - release: 2.13.0+cpu
    stage: native/cpu
    harm: result
    needs: [alpha=, extreme, op addmv, particular values, varied values]
    may_need: [alpha=0, particular arguments, strided]
triggers:
  - {ops: [addmv], traits: [extreme, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
other_programs:
  - title: addmv with alpha=0 of an expanded tensor on NaN, inf or huge values returns nan, not -2 (native,
      against contiguous CPU tensors)
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
        a: {dtype: float32, shape: [2, 2], values: [-0.0, 2.0, .nan, 1.0]}
        base: {dtype: float32, shape: [1], values: [1.0]}
      setup:
        - b = expand(base, [2])
      body:
        - y = addmv(x, a, b, alpha=0)
      outputs: [y]
    compile: {backend: native, device: cpu}
    divergence:
      where: y
      element: [1]
      eager: -2.0
      compiled: .nan
      float64: -2.0
      wrong: 1 of 2
      dynamo_same: false
    first_wrong_stage: native
    diagnoses:
      - release: 2.13.0+cpu
        stage: native/cpu
        harm: result
        needs: [alpha=, extreme, op addmv, particular values, varied values]
        may_need: [alpha=0, particular arguments, strided]
    triggers:
      - {ops: [addmv], traits: [extreme, strided]}
upstream: null
