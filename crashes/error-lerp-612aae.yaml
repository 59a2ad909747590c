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
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
