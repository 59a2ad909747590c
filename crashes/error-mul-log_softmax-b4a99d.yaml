format: 1
title: 'mul, log_softmax raises IndexError: list index out of range'
kind: error
severity: bug
reason: 'IndexError: list index out of range in joint_graph.<genexpr> < joint_graph._other_is_broadcasted_in_dim'
signature: 'inductor/error/IndexError: list index out of range in joint_graph.<genexpr> < joint_graph._other_is_broadcasted_in_dim'
replay: python -m fuzz replay crashes/error-mul-log_softmax-b4a99d.yaml
program:
  inputs:
    a: -1.0
    x: {dtype: float32, shape: [], values: [0.0]}
  body:
    - y1 = mul(x, a)
    - y2 = log_softmax(y1, dim=-1)
  outputs: [y2]
  later_calls:
    - inputs:
        a: 0.0
        x: {dtype: float32, shape: [], values: [0.0]}
compile: {backend: inductor, device: cpu}
divergence:
  exception: IndexError
  message: list index out of range
  frames: [joint_graph.<genexpr>, joint_graph._other_is_broadcasted_in_dim]
first_wrong_stage: inductor
triggers:
  - {ops: [log_softmax, mul], traits: [fused, recalled]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
