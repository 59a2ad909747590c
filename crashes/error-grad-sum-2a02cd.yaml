format: 3
title: 'grad with sum raises NotImplementedError: Cannot access storage of TensorWrapper (export)'
kind: error
severity: bug
reason: 'NotImplementedError: Cannot access storage of TensorWrapper in _package_weights.__init__ < _package._package_constants'
signature: 'export/NotImplementedError: Cannot access storage of TensorWrapper in _package_weights/dynamic'
replay: python -m fuzz replay crashes/error-grad-sum-2a02cd.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - step: y3 = grad(x, argnums=[0])
      regions:
        - parameters: [y1]
          body:
            - y2 = sum(y1)
          outputs: [y2]
  outputs: [y3]
compile: {backend: export, device: cpu}
divergence:
  message: Cannot access storage of TensorWrapper
  frames: [_package_weights.__init__, _package._package_constants]
  exception: NotImplementedError
  raised_in: __init__ (export/pt2_archive/_package_weights.py)
first_wrong_stage: export
blame: raised in __init__ (export/pt2_archive/_package_weights.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: export
    harm: error
    words: 'NotImplementedError: Cannot access storage of TensorWrapper in _package_weights'
    gist: Cannot access storage of TensorWrapper
    may_need: [argnums=, particular arguments]
  - release: 2.13.0+cpu
    stage: export
    harm: error
    words: 'NotImplementedError: Cannot access storage of TensorWrapper in _package_weights'
    gist: Cannot access storage of TensorWrapper
    may_need: [argnums=, particular arguments]
triggers:
  - {ops: [grad, sum], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
also_named:
  - 'export/error/NotImplementedError: Cannot access storage of TensorWrapper in _package_weights'
  - 'export/error/RuntimeError: Cannot access data pointer of Tensor that doesnt have storage in fake_tensor'
other_programs:
  - title: 'grad with sum with dynamic shapes raises NotImplementedError: Cannot access storage of TensorWrapper
      (export)'
    kind: error
    severity: bug
    reason: 'NotImplementedError: Cannot access storage of TensorWrapper in _package_weights.__init__
      < _package._package_constants'
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
      body:
        - step: y3 = grad(x, argnums=[0])
          regions:
            - parameters: [y1]
              body:
                - y2 = sum(y1)
              outputs: [y2]
      outputs: [y3]
    compile: {backend: export, device: cpu, dynamic: true}
    divergence:
      message: Cannot access storage of TensorWrapper
      frames: [_package_weights.__init__, _package._package_constants]
      exception: NotImplementedError
      raised_in: __init__ (export/pt2_archive/_package_weights.py)
    first_wrong_stage: export
    blame: raised in __init__ (export/pt2_archive/_package_weights.py)
    diagnoses:
      - release: 2.16.0+cu132
        stage: export
        harm: error
        words: 'NotImplementedError: Cannot access storage of TensorWrapper in _package_weights'
        gist: Cannot access storage of TensorWrapper
        needs: [dynamic]
        may_need: [argnums=, particular arguments]
      - release: 2.13.0+cpu
        stage: export
        harm: error
        words: 'NotImplementedError: Cannot access storage of TensorWrapper in _package_weights'
        gist: Cannot access storage of TensorWrapper
        needs: [dynamic]
        may_need: [argnums=, particular arguments]
    triggers:
      - {ops: [grad, sum], traits: [dynamic]}
upstream: null
