format: 3
title: 'inference_mode with unsqueeze raises RuntimeError: Cannot set version_counter for inference tensor'
kind: error
severity: bug
reason: 'RuntimeError: Cannot set version_counter for inference tensor in interpreter.call_function < interpreter.run_node'
signature: 'inductor/error/RuntimeError: Cannot set version_counter for inference tensor in interpreter'
replay: python -m fuzz replay crashes/error-inference_mode-unsqueeze-73a722.yaml
program:
  inputs:
    x: {dtype: float32, shape: [], values: [-1.0]}
  body:
    - step: y2 = inference_mode()
      regions:
        - body:
            - y1 = unsqueeze(x, dim=0)
          outputs: [y1]
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: Cannot set version_counter for inference tensor
  frames: [interpreter.call_function, interpreter.run_node]
  exception: RuntimeError
  raised_in: call_function (fx/interpreter.py)
first_wrong_stage: aot_eager
blame: raised in call_function (fx/interpreter.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: Cannot set version_counter for inference tensor in interpreter'
    gist: Cannot set version_counter for inference tensor
    may_need: [particular sizes]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: Cannot set version_counter for inference tensor in interpreter'
    gist: Cannot set version_counter for inference tensor
    may_need: [particular sizes]
triggers:
  - {ops: [inference_mode, unsqueeze], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
