format: 3
title: 'jvp in grad with where and sum of a bool tensor raises AssertionError: Please convert all Tensors to FakeTensors first or instantiate FakeTensorMode with allow_non_fake_inputs'
kind: error
severity: bug
reason: 'AssertionError: Please convert all Tensors to FakeTensors first or instantiate FakeTensorMode with allow_non_fake_inputs. Foun in fake_tensor.validate < fake_tensor.<listcomp>'
signature: 'inductor/aot-autograd/AssertionError: Please convert all Tensors to FakeTensors first or instantiate FakeTensorMode with in fake_tensor'
replay: python -m fuzz replay crashes/error-mul-sum-b7c165.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], requires_grad: true, values: [-1.0]}
    a: {dtype: float32, shape: [1], requires_grad: true, values: [0.0]}
    b: {dtype: float32, shape: [1], requires_grad: true, values: [1.0]}
    c: {dtype: bool, shape: [1], values: [true]}
    d: {dtype: float32, shape: [1], requires_grad: true, values: [0.0]}
  body:
    - step: y10 = grad(x, argnums=[0])
      regions:
        - parameters: [y1]
          body:
            - step: y4, y5 = jvp(y1, a)
              regions:
                - parameters: [y2]
                  body:
                    - y3 = mul(b, y2)
                  outputs: [y3]
            - y6 = full([1, 1, 1, 1, 1], -1)
            - y7 = where(c, y6, y5)
            - y8 = mul(y7, d)
            - y9 = sum(y8)
          outputs: [y9]
  outputs: [y10]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: Please convert all Tensors to FakeTensors first or instantiate FakeTensorMode with 'allow_non_fake_inputs'.
    Found in aten.detach.default(tensor(..., device='meta', size=(1,)))
  frames: [fake_tensor.validate, fake_tensor.<listcomp>]
  exception: AssertionError
  raised_in: validate (_subclasses/fake_tensor.py)
first_wrong_stage: aot_eager
blame: raised in validate (_subclasses/fake_tensor.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'AssertionError: Please convert all Tensors to FakeTensors first or instantiate FakeTensorMode
      with in fake_tensor'
    gist: Please convert all Tensors to FakeTensors first or instantiate FakeTensorMode with allow_non_fake_inputs.
      Found in aten.detach.default
    may_need: [argnums=, bool, particular arguments]
triggers:
  - {ops: [grad, jvp, mul, sum, where], traits: [backward, bool]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
