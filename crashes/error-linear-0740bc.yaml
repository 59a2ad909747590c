format: 3
title: 'linear of a bfloat16 tensor with freezing in a module under no_grad raises TypeError: reduce of empty iterable with no initial value'
kind: error
severity: bug
reason: 'TypeError: reduce of empty iterable with no initial value in mkldnn_fusion.reshape_linear_reshape_pattern < pattern_matcher.apply'
signature: 'inductor/pattern/linear/TypeError: reduce of empty iterable with no initial value in mkldnn_fusion/freezing,half,module,under-no_grad'
replay: python -m fuzz replay crashes/error-linear-0740bc.yaml
program:
  inputs:
    b: {dtype: bfloat16, shape: [2], values: [1.0, 0.0]}
    x: {dtype: bfloat16, shape: [17], values: [5.0, 1.0, 0.0, -8.0, 8.0, -5.0, 3.0, 6.0, -3.0, -4.0, -2.0,
        7.0, 4.0, -6.0, -1.0, 2.0, -7.0]}
    a: {dtype: bfloat16, shape: [2, 17], held: parameter, values: [13.0, 5.0, 4.0, -14.0, -13.0, 15.0,
        -5.0, 12.0, 3.0, -9.0, 7.0, 14.0, 8.0, -3.0, -4.0, 2.0, 6.0, 16.0, 10.0, 1.0, 11.0, -6.0, -8.0,
        -7.0, -10.0, -2.0, -11.0, -12.0, 9.0, -15.0, 0.0, -16.0, -1.0, 17.0]}
  around:
    - no_grad()
  body:
    - y = linear(x, a, b)
  outputs: [y]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  message: reduce() of empty iterable with no initial value
  frames: [mkldnn_fusion.reshape_linear_reshape_pattern, pattern_matcher.apply]
  exception: TypeError
  raised_in: reshape_linear_reshape_pattern (_inductor/fx_passes/mkldnn_fusion.py)
first_wrong_stage: inductor
blame: _recover_linear (_inductor/fx_passes/mkldnn_fusion.py:1124)
cured_by: [pattern reshape_linear_reshape_pattern]
related:
  - error-linear-80b8d1.yaml
  - error-mm-0c9177.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [reshape_linear_reshape_pattern]
    harm: error
    words: 'TypeError: reduce of empty iterable with no initial value in mkldnn_fusion'
    gist: reduce of empty iterable with no initial value
    needs: [freezing, half, module, under-no_grad]
    may_need: [dtype=, size 1, size=, strided]
  - release: 2.13.0+cpu
    stage: pattern
    parts: [linear]
    harm: error
    words: 'TypeError: reduce of empty iterable with no initial value in mkldnn_fusion'
    gist: reduce of empty iterable with no initial value
    needs: [freezing, half, module, under-no_grad]
    may_need: [dtype=, size 1, size=, strided]
triggers:
  - {ops: [linear], traits: [freezing, half, module, under-no_grad]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
