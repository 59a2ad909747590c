format: 3
title: 'copy_ on arguments that share storage raises AssertionError: False != True'
kind: error
severity: bug
reason: 'AssertionError: False != True in meta_utils.assert_eq < meta_utils.go'
signature: 'inductor/dynamo/AssertionError: False != True in meta_utils/aliased'
replay: python -m fuzz replay crashes/error-copy-cf5443.yaml
program:
  inputs:
    a: {dtype: float32, shape: [1, 1], requires_grad: true, values: [-1.0]}
    base: {dtype: float32, shape: [3, 2], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
  setup:
    - x = base[...]
    - b = base[1:]
  body:
    - copy_(x, a)
  outputs: [b]
compile: {backend: inductor, device: cpu}
divergence:
  message: False != True
  frames: [meta_utils.assert_eq, meta_utils.go]
  exception: AssertionError
  raised_in: assert_eq (_subclasses/meta_utils.py)
first_wrong_stage: eager
blame: raised in assert_eq (_subclasses/meta_utils.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: error
    words: 'AssertionError: False != True in meta_utils'
    gist: False != True
    needs: [aliased]
    may_need: [particular sizes, size 1]
  - release: 2.13.0+cpu
    stage: dynamo
    harm: error
    words: 'AssertionError: False != True in meta_utils'
    gist: False != True
    needs: [aliased]
    may_need: [particular sizes, size 1]
triggers:
  - {ops: [copy_], traits: [aliased]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
