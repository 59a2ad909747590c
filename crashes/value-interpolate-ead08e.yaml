format: 1
title: interpolate returns -2.0000004172325134 where eager has -1.9999999999999998 (interpreted)
kind: value
severity: bug
signature: triton-interpreter/triton/value/interpolate:bilinear/2d,dynamic,float64
replay: python -m fuzz replay crashes/value-interpolate-ead08e.yaml
program:
  inputs:
    x: {dtype: float64, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0,
        0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
  body:
    - y = interpolate(x, size=[8, 6], mode='bilinear')
  outputs: [y]
compile: {backend: triton-interpreter, device: cpu, dynamic: true}
divergence:
  where: y
  element: [0, 0, 0, 3]
  eager: -1.9999999999999998
  compiled: -2.0000004172325134
  float64: -1.9999999999999998
  wrong: 96 of 192
  dynamo_same: true
first_wrong_stage: triton-interpreter
triggers:
  - {ops: ['interpolate:bilinear'], traits: [2d, dynamic, float64]}
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
upstream: null
