format: 1
title: roll, unfold, unfold returns strides [1, 1, 1] where eager returns [12, 1, 3]
kind: stride
severity: minor
reason: gaps in a view of an intermediate
signature: inductor/stride/gaps in a view of an intermediate
replay: python -m fuzz replay crashes/minor/stride-unfold-unfold-dc8c75.yaml
program:
  inputs:
    x: {dtype: float32, shape: [17], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0, 0.0,
        5.0, 4.0, -8.0, -3.0, -9.0, 1.0, 7.0]}
  body:
    - y1 = roll(x, [6], [0])
    - y2 = unfold(y1, 0, 1, 3)
    - y3 = unfold(y2, 0, 1, 4)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  eager: [12, 1, 3]
  compiled: [1, 1, 1]
first_wrong_stage: inductor
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
