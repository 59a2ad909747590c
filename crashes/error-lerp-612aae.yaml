format: 3
title: 'lerp of a transposed tensor raises RuntimeError: required rank tensor to use channels_last format (triton-interpreter@sm90, simulated)'
kind: error
severity: bug
reason: 'RuntimeError: required rank N tensor to use channels_last format in _prims._clone_meta < custom_ops.fake_impl'
signature: 'inductor/decomposition/aten.lerp/RuntimeError: required rank N tensor to use channels_last format in _prims/strided'
replay: python -m fuzz replay crashes/error-lerp-612aae.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 1, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
    a: {dtype: float32, shape: [2, 1, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [0, 3, 1, 2])
  body:
    - y = lerp(x, a, 1.0)
  outputs: [y]
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  message: required rank 4 tensor to use channels_last format
  frames: [_prims._clone_meta, custom_ops.fake_impl]
  exception: RuntimeError
  raised_in: _clone_meta (_prims/__init__.py)
first_wrong_stage: aot_eager_decomp_partition
blame: _lerp_scalar, in the decomposition of aten.lerp.Scalar (_inductor/decomposition.py:380)
cured_by: [decomposition aten.lerp.Scalar]
related:
  - stride-lerp-aabeac.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.lerp]
    harm: error
    words: 'RuntimeError: required rank N tensor to use channels_last format in _prims'
    gist: required rank N tensor to use channels_last format
    needs: [strided]
    may_need: [weight=]
triggers:
  - {ops: [lerp], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
also_named:
  - 'inductor/decomposition/aten.lerp/RuntimeError: required rank N tensor to use channels_last_3d format
    in _prims/strided'
other_programs:
  - title: 'lerp of a transposed tensor raises RuntimeError: required rank tensor to use channels_last_3d
      format (triton-interpreter@sm90, simulated)'
    kind: error
    severity: bug
    reason: 'RuntimeError: required rank N tensor to use channels_last_3d format in _prims._clone_meta
      < custom_ops.fake_impl'
    program:
      inputs:
        a: {dtype: float32, shape: [1, 2, 1], values: [-1.0, 0.0]}
        base: {dtype: float32, shape: [2, 2, 2, 2, 2], values: [-3.0, 4.0, -7.0, 10.0, 3.0, -8.0, -16.0,
            8.0, 11.0, 0.0, 15.0, 14.0, -13.0, 7.0, 9.0, -5.0, 12.0, -2.0, -11.0, -12.0, 13.0, 5.0, -10.0,
            -1.0, -4.0, -14.0, -9.0, -6.0, -15.0, 2.0, 6.0, 1.0]}
      setup:
        - x = permute(base, [0, 4, 1, 2, 3])
      body:
        - y = lerp(x, a, 3.0)
      outputs: [y]
    compile: {backend: triton-interpreter@sm90, device: cpu}
    divergence:
      message: required rank 5 tensor to use channels_last_3d format
      frames: [_prims._clone_meta, custom_ops.fake_impl]
      exception: RuntimeError
      raised_in: _clone_meta (_prims/__init__.py)
    first_wrong_stage: aot_eager_decomp_partition
    blame: _lerp_scalar, in the decomposition of aten.lerp.Scalar (_inductor/decomposition.py:380)
    cured_by: [decomposition aten.lerp.Scalar]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.lerp]
        harm: error
        words: 'RuntimeError: required rank N tensor to use channels_last_3d format in _prims'
        gist: required rank N tensor to use channels_last_3d format
        needs: [strided]
        may_need: [weight=]
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.lerp]
        harm: error
        words: 'RuntimeError: required rank N tensor to use channels_last_3d format in _prims'
        gist: required rank N tensor to use channels_last_3d format
        needs: [strided]
        may_need: [weight=]
    triggers:
      - {ops: [lerp], traits: [strided]}
upstream: null
# This join is model-labelled.
same_as:
  - 'inductor/decomposition/aten.lerp/RuntimeError: required rank N tensor to use channels_last format in _prims/strided'
  - 'inductor/decomposition/aten.lerp/RuntimeError: required rank N tensor to use channels_last_3d format in _prims/strided'
