format: 3
title: max_pool3d with return_indices of a transposed tensor on NaN, inf or huge values returns the wrong index (native, against contiguous CPU tensors)
kind: value
severity: bug
signature: native/cpu/value/max_pool/extreme,strided
replay: python -m fuzz replay crashes/value-max_pool3d-04174f.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2, 2], values: [.nan, 0.5, -0.5, .nan, 9.999999747378752e-05,
        -1.0, 9.999999747378752e-05, .nan, 2.0, -0.5, 1.0, -1.0, -.inf, -3.4028234663852886e+38, .nan,
        .inf]}
  setup:
    - x = permute(base, [3, 0, 1, 2])
  body:
    - y1, y2 = max_pool3d(x, 1, return_indices=True)
  outputs: [y2]
compile: {backend: native, device: cpu}
divergence:
  where: y2
  element: [0, 1, 1, 0]
  eager: 6
  compiled: 2
  float64: 6
  wrong: 1 of 16
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: native
related:
  - value-scaled_dot_product_attention-fd0d65.yaml
  - value-addmv-4f1151.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: native/cpu
    harm: result
    needs: [extreme, op max_pool3d, particular arguments, particular values, varied values]
    may_need: [kernel_size=, op max_pool3d_with_indices, stride=, 'stride=[]']
  - release: 2.13.0+cpu
    stage: native/cpu
    harm: result
    needs: [extreme, op max_pool3d, particular arguments, particular values, varied values]
    may_need: [kernel_size=, op max_pool3d_with_indices, stride=, 'stride=[]', strided]
triggers:
  - {ops: [max_pool3d], traits: [extreme, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
other_programs:
  - title: max_pool3d with return_indices of a transposed tensor on NaN, inf or huge values returns the
      wrong index (native, against contiguous CPU tensors)
    kind: value
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2, 2, 2], values: [.nan, 0.5, -0.5, .nan, 9.999999747378752e-05,
            -1.0, 9.999999747378752e-05, .nan, 2.0, -0.5, 1.0, -1.0, -.inf, -3.4028234663852886e+38, .nan,
            .inf]}
      setup:
        - x = permute(base, [3, 0, 1, 2])
      body:
        - y1, y2 = max_pool3d(x, 1, return_indices=True)
      outputs: [y2]
    compile: {backend: native, device: cpu}
    divergence:
      where: y2
      element: [0, 1, 1, 0]
      eager: 6
      compiled: 2
      float64: 6
      wrong: 1 of 16
      dynamo_same: false
    first_wrong_stage: native
    diagnoses:
      - release: 2.13.0+cpu
        stage: native/cpu
        harm: result
        needs: [extreme, op max_pool3d, particular arguments, particular values, varied values]
        may_need: [kernel_size=, op max_pool3d_with_indices, stride=, 'stride=[]', strided]
    triggers:
      - {ops: [max_pool3d], traits: [extreme, strided]}
upstream: null
