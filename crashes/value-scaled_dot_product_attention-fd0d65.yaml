format: 3
title: scaled_dot_product_attention of a strided tensor on NaN, inf or huge values returns nan, not 0 (native, against contiguous CPU tensors)
kind: value
severity: bug
signature: native/cpu/value/scaled_dot_product_attention/extreme,strided
replay: python -m fuzz replay crashes/value-scaled_dot_product_attention-fd0d65.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 2], values: [2.5859375, .nan]}
    a: {dtype: float32, shape: [1, 1, 2], values: [-1.0, 0.0]}
    base: {dtype: float32, shape: [1, 1, 4], values: [1.0, 2.0, 0.0, -1.0]}
  setup:
    - b = base[..., ::2]
  body:
    - y = scaled_dot_product_attention(x, a, b)
  outputs: [y]
compile: {backend: native, device: cpu}
divergence:
  where: y
  element: [0, 0, 0]
  eager: 0.0
  compiled: .nan
  float64: 0.0
  wrong: 2 of 2
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: native
related:
  - value-addmv-4f1151.yaml
  - value-max_pool3d-04174f.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: native/cpu
    harm: result
    needs: [extreme, op scaled_dot_product_attention, particular values, varied values]
    may_need: [dim0=negative, dim1=negative, dim=negative, op _safe_softmax, op _unsafe_view, op bmm,
      op expand, op mul, op squeeze, op transpose, op unsqueeze, op view, other=, size 1, size=]
triggers:
  - {ops: [scaled_dot_product_attention], traits: [extreme, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c}
other_programs:
  - title: scaled_dot_product_attention of a strided tensor on NaN, inf or huge values returns nan, not
      0 (native, against contiguous CPU tensors)
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1, 2], values: [2.5859375, .nan]}
        a: {dtype: float32, shape: [1, 1, 2], values: [-1.0, 0.0]}
        base: {dtype: float32, shape: [1, 1, 4], values: [1.0, 2.0, 0.0, -1.0]}
      setup:
        - b = base[..., ::2]
      body:
        - y = scaled_dot_product_attention(x, a, b)
      outputs: [y]
    compile: {backend: native, device: cpu}
    divergence:
      where: y
      element: [0, 0, 0]
      eager: 0.0
      compiled: .nan
      float64: 0.0
      wrong: 2 of 2
      dynamo_same: false
    first_wrong_stage: native
    diagnoses:
      - release: 2.16.0+cu132
        stage: native/cpu
        harm: result
        needs: [extreme, op scaled_dot_product_attention, particular values, varied values]
        may_need: [dim0=negative, dim1=negative, dim=negative, op _safe_softmax, op _unsafe_view, op bmm,
          op expand, op mul, op squeeze, op transpose, op unsqueeze, op view, other=, size 1, size=]
    triggers:
      - {ops: [scaled_dot_product_attention], traits: [extreme, strided]}
upstream: null
