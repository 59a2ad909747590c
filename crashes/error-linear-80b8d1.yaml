format: 3
title: 'mm of an empty bfloat16 tensor with freezing in a module under no_grad raises RuntimeError: could not create a primitive descriptor for the inner product forward propagation primitive'
kind: error
severity: bug
reason: 'RuntimeError: could not create a primitive descriptor for the inner product forward propagation primitive. Run workload with in interpreter.call_function < interpreter.run_node'
signature: inductor/pattern linear
replay: python -m fuzz replay crashes/error-linear-80b8d1.yaml
program:
  inputs:
    x: {dtype: bfloat16, shape: [1, 1], values: [-1.0]}
    a: {dtype: bfloat16, shape: [1, 0], held: parameter, values: []}
  around:
    - no_grad()
  body:
    - y = mm(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  message: could not create a primitive descriptor for the inner product forward propagation primitive.
    Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic information.
  frames: [interpreter.call_function, interpreter.run_node]
  exception: RuntimeError
  raised_in: call_function (fx/interpreter.py)
first_wrong_stage: inductor
blame: _register_weight_pack_pass (_inductor/fx_passes/mkldnn_fusion.py:1572)
cured_by: [pattern linear]
related:
  - error-linear-0740bc.yaml
  - error-mm-0c9177.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [linear]
    harm: error
    words: 'RuntimeError: could not create a primitive descriptor for the inner product forward in interpreter'
    gist: could not create a primitive descriptor for the inner product forward propagation primitive.
      Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic information.
    needs: [empty, freezing, half, module, under-no_grad]
    may_need: [dtype=]
triggers:
  - {ops: [mm], traits: [empty, freezing, half, module, under-no_grad]}
seen:
  - device: cpu
    model: avx2
    reproduced: 0 of 1
    absent: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
other_programs:
  - title: 'linear of an empty bfloat16 tensor with freezing in a module under no_grad raises RuntimeError:
      could not create a primitive descriptor for the inner product forward propagation primitive'
    kind: error
    severity: bug
    reason: 'RuntimeError: could not create a primitive descriptor for the inner product forward propagation
      primitive. Run workload with in interpreter.call_function < interpreter.run_node'
    program:
      inputs:
        b: {dtype: bfloat16, shape: [0], values: []}
        a: {dtype: bfloat16, shape: [0, 2], held: parameter, values: []}
        x: {dtype: bfloat16, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
      around:
        - no_grad()
      body:
        - y = linear(x, a, b)
      outputs: [y]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      message: could not create a primitive descriptor for the inner product forward propagation primitive.
        Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic information.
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
        words: 'RuntimeError: could not create a primitive descriptor for the inner product forward in
          interpreter'
        gist: could not create a primitive descriptor for the inner product forward propagation primitive.
          Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic information.
        needs: [empty, freezing, half, module, under-no_grad]
        may_need: [dtype=]
      - release: 2.13.0+cpu
        stage: pattern
        parts: [linear]
        harm: error
        words: 'RuntimeError: could not create a primitive descriptor for the inner product forward in
          interpreter'
        gist: could not create a primitive descriptor for the inner product forward propagation primitive.
          Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic information.
        needs: [empty, freezing, half, module, under-no_grad]
        may_need: [dtype=]
    triggers:
      - {ops: [linear], traits: [empty, freezing, half, module, under-no_grad]}
upstream: null
