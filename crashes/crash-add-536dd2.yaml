format: 1
title: add kills the process with SIGABRT
kind: crash
severity: bug
signature: inductor/cpp/crash/add/integer
replay: python -m fuzz replay crashes/crash-add-536dd2.yaml
program:
  inputs:
    x: {dtype: bool, shape: [2, 2, 2], values: [true, true, true, false, false, true, false, false]}
    a: {dtype: bool, shape: [2, 2, 2], values: [true, false, false, true, true, true, false, false]}
  body:
    - y = add(x, a, alpha=3)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  cause: SIGABRT
  output: corrupted size vs. prev_size
first_wrong_stage: inductor
triggers:
  - {ops: [add], traits: [integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
