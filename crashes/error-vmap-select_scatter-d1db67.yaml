format: 3
title: 'vmap with select_scatter with dynamic shapes raises RuntimeError: Cannot call sizes on tensor with symbolic sizes/strides'
kind: error
severity: bug
reason: 'RuntimeError: Cannot call sizes on tensor with symbolic sizes/strides'
signature: 'inductor/error/RuntimeError: Cannot call sizes on tensor with symbolic sizes/strides in utils'
replay: python -m fuzz replay crashes/error-vmap-select_scatter-d1db67.yaml
program:
  inputs:
    a: {dtype: float32, shape: [], values: [-1.0]}
    x: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  body:
    - step: y3 = vmap(x)
      regions:
        - parameters: [y1]
          body:
            - y2 = select_scatter(y1, a, -1, 0)
          outputs: [y2]
  outputs: [y3]
compile: {backend: inductor, device: cpu, dynamic: true}
divergence:
  message: Cannot call sizes() on tensor with symbolic sizes/strides
  frames: []
  exception: RuntimeError
first_wrong_stage: eager
diagnoses:
  - release: 2.16.0+cu132
    stage: dynamo
    harm: error
    words: 'RuntimeError: Cannot call sizes on tensor with symbolic sizes/strides'
    gist: Cannot call sizes on tensor with symbolic sizes/strides
    needs: [dynamic]
    may_need: [0-d]
  - release: 2.13.0+cpu
    stage: dynamo
    harm: error
    words: 'RuntimeError: Cannot call sizes on tensor with symbolic sizes/strides in utils'
    gist: Cannot call sizes on tensor with symbolic sizes/strides
    needs: [dynamic]
    may_need: [0-d]
triggers:
  - {ops: [select_scatter, vmap], traits: [dynamic]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
