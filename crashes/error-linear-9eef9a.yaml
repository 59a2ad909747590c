format: 3
title: 'linear of an empty tensor in a module raises RuntimeError: numel: integer multiplication overflow (export)'
kind: error
severity: bug
reason: 'RuntimeError: numel: integer multiplication overflow in _package_weights.get_complete_tensor < _package._save_raw_tensors'
signature: 'export/error/RuntimeError: numel: integer multiplication overflow in _package_weights'
replay: python -m fuzz replay crashes/error-linear-9eef9a.yaml
program:
  inputs:
    a: {dtype: float32, shape: [0, 1], held: parameter, values: []}
    x: {dtype: float32, shape: [1, 1], values: [0.0]}
  body:
    - y = linear(x, a)
  outputs: [y]
compile: {backend: export, device: cpu}
divergence:
  message: 'numel: integer multiplication overflow'
  frames: [_package_weights.get_complete_tensor, _package._save_raw_tensors]
  exception: RuntimeError
  raised_in: get_complete_tensor (export/pt2_archive/_package_weights.py)
first_wrong_stage: export
blame: raised in get_complete_tensor (export/pt2_archive/_package_weights.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: export
    harm: error
    words: 'RuntimeError: numel: integer multiplication overflow in _package_weights'
    gist: 'numel: integer multiplication overflow'
    needs: [empty, module]
  - release: 2.13.0+cpu
    stage: export
    harm: error
    words: 'RuntimeError: numel: integer multiplication overflow in _package_weights'
    gist: 'numel: integer multiplication overflow'
    needs: [empty, module]
triggers:
  - {ops: [linear], traits: [empty, module]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
upstream: null
