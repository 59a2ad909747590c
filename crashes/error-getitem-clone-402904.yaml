format: 3
title: 'scan with getitem with dynamic shapes raises AssertionError: op sym_sum is not in _SYM_OPS (export)'
kind: error
severity: bug
reason: 'AssertionError: op sym_sum is not in _SYM_OPS in serialize.serialize_sym_op_inputs < serialize.handle_call_function'
signature: 'export/error/AssertionError: op sym_sum is not in _SYM_OPS in serialize'
replay: python -m fuzz replay crashes/error-getitem-clone-402904.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 1], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2, 2, 1], values: [-4.0, -1.0, 1.0, 0.0]}
  body:
    - step: y10, y11 = scan(x, a)
      regions:
        - parameters: [y1, y2]
          body:
            - y3 = clone(y1)
            - y4 = y3[1::2, 2:, -1]
            - y5 = size(y4, 0)
            - y6 = size(y4, -1)
            - y7 = sym_max(y5, y6)
            - y8 = y4[y7:]
            - y9 = clone(y8)
          outputs: [y3, y9]
  outputs: [y11]
compile: {backend: export, device: cpu, dynamic: true}
divergence:
  message: op <function sym_sum at 0x7fd00e502340> is not in _SYM_OPS
  frames: [serialize.serialize_sym_op_inputs, serialize.handle_call_function]
  exception: AssertionError
  raised_in: serialize_sym_op_inputs (_export/serde/serialize.py)
first_wrong_stage: export
blame: raised in serialize_sym_op_inputs (_export/serde/serialize.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: export
    harm: error
    words: 'AssertionError: op sym_sum is not in _SYM_OPS in serialize'
    gist: op sym_sum is not in _SYM_OPS
    needs: [dynamic]
  - release: 2.13.0+cpu
    stage: export
    harm: error
    words: 'AssertionError: op sym_sum is not in _SYM_OPS in serialize'
    gist: op sym_sum is not in _SYM_OPS
    needs: [dynamic]
triggers:
  - {ops: [getitem, scan], traits: [dynamic]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
upstream: null
