format: 3
title: 'mm of an int64 tensor with freezing in a module under no_grad raises RuntimeError: reorder_linear_weight: weights dtype should be float'
kind: error
severity: bug
reason: 'RuntimeError: reorder_linear_weight: weights dtype should be float in interpreter.call_function < interpreter.run_node'
signature: 'inductor/pattern/linear/RuntimeError: reorder_linear_weight: weights dtype should be float in interpreter/freezing,integer,module,under-no_grad'
replay: python -m fuzz replay crashes/error-mm-0c9177.yaml
program:
  inputs:
    x: {dtype: int64, shape: [2, 2], values: [0, -1, -2, -3]}
    a: {dtype: int64, shape: [2, 2], held: parameter, values: [-2, 1, 0, -1]}
  around:
    - no_grad()
  body:
    - y = mm(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  message: 'reorder_linear_weight: weight''s dtype should be float'
  frames: [interpreter.call_function, interpreter.run_node]
  exception: RuntimeError
  raised_in: call_function (fx/interpreter.py)
first_wrong_stage: inductor
blame: _register_weight_pack_pass (_inductor/fx_passes/mkldnn_fusion.py:1572)
cured_by: [pattern linear]
related:
  - error-linear-0740bc.yaml
  - error-linear-80b8d1.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [linear]
    harm: error
    words: 'RuntimeError: reorder_linear_weight: weights dtype should be float in interpreter'
    gist: 'reorder_linear_weight: weights dtype should be float'
    needs: [freezing, integer, module, under-no_grad]
    may_need: [dtype=]
triggers:
  - {ops: [mm], traits: [freezing, integer, module, under-no_grad]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
other_programs:
  - title: 'matmul of an int64 tensor with freezing in a module under no_grad raises RuntimeError: reorder_linear_weight:
      weights dtype should be float'
    kind: error
    severity: bug
    reason: 'RuntimeError: reorder_linear_weight: weights dtype should be float in interpreter.call_function
      < interpreter.run_node'
    program:
      inputs:
        a: {dtype: int64, shape: [2, 1], held: buffer, values: [-1, 0]}
        x: {dtype: int64, shape: [2, 2], values: [-2, 1, 0, -1]}
      around:
        - no_grad()
      body:
        - y = matmul(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      message: 'reorder_linear_weight: weight''s dtype should be float'
      frames: [interpreter.call_function, interpreter.run_node]
      exception: RuntimeError
      raised_in: call_function (fx/interpreter.py)
    first_wrong_stage: inductor
    blame: _register_weight_pack_pass (_inductor/fx_passes/mkldnn_fusion.py:1572)
    cured_by: [pattern linear]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [linear]
        harm: error
        words: 'RuntimeError: reorder_linear_weight: weights dtype should be float in interpreter'
        gist: 'reorder_linear_weight: weights dtype should be float'
        needs: [freezing, integer, module, under-no_grad]
        may_need: [dtype=]
      - release: 2.13.0+cpu
        stage: pattern
        parts: [linear]
        harm: error
        words: 'RuntimeError: reorder_linear_weight: weights dtype should be float in interpreter'
        gist: 'reorder_linear_weight: weights dtype should be float'
        needs: [freezing, integer, module, under-no_grad]
        may_need: [dtype=]
    triggers:
      - {ops: [matmul], traits: [freezing, integer, module, under-no_grad]}
upstream: null
