format: 3
title: autograd_function in grad with sum returns -1, not 1
kind: value
severity: bug
signature: inductor/dynamo/value/autograd_function+grad+sum/fused
replay: python -m fuzz replay crashes/value-neg-sum-db0669.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - step: y9 = grad(x, argnums=[0])
      regions:
        - parameters: [y1]
          body:
            - step: y7 = autograd_function(y1, graded=[0])
              regions:
                - parameters: [y2]
                  body:
                    - y3 = neg(y2)
                  outputs: [y3]
                - parameters: [y4, y5, y6]
                  body: []
                  outputs: [y6]
            - y8 = sum(y7)
          outputs: [y8]
  outputs: [y9]
compile: {backend: inductor, device: cpu}
divergence:
  where: y9
  element: [0]
  eager: 1.0
  compiled: -1.0
  float64: 1.0
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: eager
diagnoses:
  - release: 2.13.0+cpu
    stage: dynamo
    harm: result
    needs: [op autograd_function, op grad, op sum]
    may_need: [argnums=, particular arguments]
triggers:
  - {ops: [autograd_function, grad, sum], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
