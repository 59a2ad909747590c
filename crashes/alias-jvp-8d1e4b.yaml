format: 3
title: jvp on a later call returns its input, not a copy
kind: alias
severity: bug
signature: inductor/aot-autograd/alias/jvp/recalled
replay: python -m fuzz replay crashes/alias-jvp-8d1e4b.yaml
program:
  inputs:
    base: {dtype: float32, shape: [1, 15, 1, 1], values: [6.0, 2.0, -5.0, 4.0, -2.0, -4.0, -1.0, -7.0,
        -3.0, 1.0, 7.0, 5.0, 0.0, 3.0, -6.0]}
    x: {dtype: float32, shape: [1, 15, 1, 1], values: [6.0, 2.0, 1.0, -7.0, -4.0, 4.0, 7.0, -2.0, -3.0,
        -1.0, 5.0, -5.0, 0.0, 3.0, -6.0]}
  setup:
    - a = flip(base, [3])
  body:
    - step: y2, y3 = jvp(x, a)
      regions:
        - parameters: [y1]
          body: []
          outputs: [y1]
  outputs: [y3]
  later_calls:
    - inputs:
        base2: {dtype: float32, shape: [18], values: [4.0, 0.0, -7.0, 2.0, -4.0, -6.0, -3.0, -9.0, -5.0,
            -1.0, 6.0, 7.0, 5.0, 3.0, -2.0, 1.0, -8.0, 8.0]}
        x: {dtype: float32, shape: [1, 15, 1, 1], values: [6.0, 2.0, 1.0, -7.0, -4.0, 4.0, 7.0, -2.0,
            -3.0, -1.0, 5.0, -5.0, 0.0, 3.0, -6.0]}
      setup:
        - a = as_strided(base2, [1, 15, 1, 1], [15, 1, 1, 1], 3)
compile: {backend: inductor, device: cpu}
divergence:
  call: 2
  where: y3
  with: a
  eager: false
  compiled: true
first_wrong_stage: aot_eager
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: alias
    needs: [a later call with other offsets, op jvp, size 1, sliced]
    may_need: [particular sizes, particular values, varied values]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: alias
    needs: [a later call with other offsets, op jvp, size 1, sliced]
    may_need: [particular sizes, particular values, varied values]
triggers:
  - {ops: [jvp], traits: [a later call with other offsets]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
upstream: null
