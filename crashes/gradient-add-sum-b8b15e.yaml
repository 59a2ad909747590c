format: 3
title: autograd_function in grad with sum gives the wrong gradient
kind: gradient
severity: bug
signature: inductor/dynamo/gradient/autograd_function+grad+sum/backward,fused
replay: python -m fuzz replay crashes/gradient-add-sum-b8b15e.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], requires_grad: true, values: [-1.0]}
  body:
    - step: y10 = grad(x, argnums=[0])
      regions:
        - parameters: [y1]
          body:
            - step: y8 = autograd_function(y1, graded=[0])
              regions:
                - parameters: [y2]
                  body:
                    - y3 = neg(y2)
                  outputs: [y3]
                - parameters: [y4, y5, y6]
                  body:
                    - y7 = add(y6, y5)
                  outputs: [y7]
            - y9 = sum(y8)
          outputs: [y9]
  outputs: [y10]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0]
  eager: 2.0
  compiled: 0.0
  float64: 2.0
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
  - {ops: [autograd_function, grad, sum], traits: [backward]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
