format: 3
title: 'while_loop with lt and layer_norm with dynamic shapes raises TypeError: unhashable type: non-nested SymInt (export)'
kind: error
severity: bug
reason: 'TypeError: unhashable type: non-nested SymInt in torch.__hash__ < builder.record_automatic_dynamic'
signature: 'export/error/TypeError: unhashable type: non-nested SymInt in torch'
replay: python -m fuzz replay crashes/error-add-layer_norm-c50dbe.yaml
program:
  inputs:
    base: {dtype: float32, shape: [7], values: [2.0, -1.0, 0.0, -4.0, -3.0, 1.0, -2.0]}
    x: {dtype: float32, shape: [], values: [1.0]}
    a: {dtype: float32, shape: [1], values: [1.0]}
  setup:
    - view = base[3:6:3]
    - b = expand(view, [1])
  body:
    - step: y8, y9 = while_loop(x, a)
      regions:
        - parameters: [y1, y2]
          body:
            - y3 = lt(y1, 3)
          outputs: [y3]
        - parameters: [y4, y5]
          body:
            - y6 = add(y4, 1)
            - y7 = layer_norm(y5, [1], weight=b)
          outputs: [y6, y7]
  outputs: [y9]
compile: {backend: export, device: cpu, dynamic: true}
divergence:
  message: 'unhashable type: non-nested SymInt'
  frames: [torch.__hash__, builder.record_automatic_dynamic]
  exception: TypeError
  raised_in: __hash__ (__init__.py)
first_wrong_stage: export
blame: raised in __hash__ (__init__.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: export
    harm: error
    words: 'TypeError: unhashable type: non-nested SymInt in torch'
    gist: 'unhashable type: non-nested SymInt'
    needs: [dynamic, size 1, sliced]
    may_need: [particular sizes]
  - release: 2.13.0+cpu
    stage: export
    harm: error
    words: 'TypeError: unhashable type: non-nested SymInt in torch'
    gist: 'unhashable type: non-nested SymInt'
    needs: [dynamic, size 1, sliced]
    may_need: [particular sizes]
triggers:
  - {ops: [layer_norm, lt, while_loop], traits: [dynamic]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
upstream: null
