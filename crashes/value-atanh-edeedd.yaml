format: 1
title: atanh returns 0.0005626492 where eager has 0.0005626184
kind: value
severity: bug
signature: inductor/cpp/value/atanh
replay: python -m fuzz replay crashes/value-atanh-edeedd.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 3, 3, 3], values: [-1.4898113012313843, 0.9391019940376282, 1.0404131412506104,
        0.104556143283844, -0.29621586203575134, -0.9658243656158447, -1.7756659984588623, -0.9949290752410889,
        -3.6506950855255127, 1.189694881439209, -0.11640661209821701, -2.7244927883148193, 0.4141139090061188,
        0.3701792061328888, 1.0999234914779663, 1.7004996538162231, -2.5735576152801514, 1.4700082540512085,
        -1.904239296913147, 0.000562618370167911, -2.471400260925293, 0.13119053840637207, 1.2019914388656616,
        2.5467278957366943, 2.4092211723327637, 0.4686320722103119, 0.7024262547492981]}
  body:
    - y = atanh(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 2, 0, 1]
  eager: 0.000562618428375572
  compiled: 0.0005626491620205343
  float64: 0.0005626184295315552
  wrong: 1 of 27
  dynamo_same: true
first_wrong_stage: inductor
blame: 'lowerings: atanh'
triggers:
  - {ops: [atanh], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
