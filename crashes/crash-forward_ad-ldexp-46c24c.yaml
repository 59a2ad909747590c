format: 3
title: 'forward_ad with ldexp crashes: SIGSEGV'
kind: crash
severity: bug
signature: inductor/aot-autograd/result/op forward_ad,op ldexp
replay: python -m fuzz replay crashes/crash-forward_ad-ldexp-46c24c.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
    b: {dtype: float32, shape: [], values: [1.0]}
  body:
    - step: y3, y4 = forward_ad(x, a)
      regions:
        - parameters: [y1]
          body:
            - y2 = ldexp(y1, b)
          outputs: [y2]
  outputs: [y4]
compile: {backend: inductor, device: cpu}
divergence:
  cause: SIGSEGV
first_wrong_stage: aot_eager
diagnoses:
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: result
    needs: [op forward_ad, op ldexp]
triggers:
  - {ops: [forward_ad, ldexp], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
