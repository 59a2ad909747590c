format: 1
title: 'roll, pad raises AssertionError: vr must not be None for symbol q2'
kind: error
severity: bug
reason: 'AssertionError: vr must not be None for symbol X in symbolic_shapes._maybe_evaluate_static_worker < symbolic_shapes._maybe_evaluate_static'
signature: 'inductor/error/AssertionError: vr must not be None for symbol X in symbolic_shapes._maybe_evaluate_static_worker < symbolic_shapes._maybe_evaluate_static'
replay: python -m fuzz replay crashes/error-roll-pad-533027.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  body:
    - y1 = roll(x, [-8, 5], [2, 1])
    - y2 = pad(y1, [1, -1], mode='replicate')
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  exception: AssertionError
  message: vr must not be None for symbol q2
  frames: [symbolic_shapes._maybe_evaluate_static_worker, symbolic_shapes._maybe_evaluate_static]
first_wrong_stage: inductor
blame: 'lowerings: _unsafe_index'
triggers:
  - {ops: ['pad:replicate', roll], traits: [fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
