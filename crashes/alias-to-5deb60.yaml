format: 3
title: to with copy with freezing under no_grad returns its input, not a copy
kind: alias
severity: bug
signature: inductor/pattern/unnecessary_dtype_convert/alias/dtype=,freezing,under-no_grad
replay: python -m fuzz replay crashes/alias-to-5deb60.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  around:
    - no_grad()
  body:
    - y = to(x, float32, copy=True)
  outputs: [y]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: inductor
blame: unnecessary_dtype_convert (_inductor/fx_passes/freezing_patterns.py:318)
cured_by: [pattern unnecessary_dtype_convert]
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [unnecessary_dtype_convert]
    harm: alias
    needs: [dtype=, freezing, under-no_grad]
    may_need: [particular values, varied values]
    entry: unnecessary_dtype_convert
    lines: {unnecessary_dtype_convert: [12, 13, 14, 15]}
triggers:
  - {ops: [to], traits: [freezing, under-no_grad]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
