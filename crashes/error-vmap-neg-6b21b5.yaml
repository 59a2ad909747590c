format: 3
title: 'vmap raises RuntimeError: We found a fake tensor in the exported program constants list (export)'
kind: error
severity: bug
reason: 'RuntimeError: We found a fake tensor in the exported program constants list. This typically means our tracing system encount in _trace._export_for_training < exported_program.wrapper'
signature: 'export/error/RuntimeError: We found a fake tensor in the exported program constants list. in _trace'
replay: python -m fuzz replay crashes/error-vmap-neg-6b21b5.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1], values: [-1.0]}
    a: {dtype: float32, shape: [1, 1], values: [0.0]}
  body:
    - step: y4 = vmap(x, a, out_dims=-1)
      regions:
        - parameters: [y1, y2]
          body:
            - y3 = neg(y2)
          outputs: [y3]
  outputs: [y4]
compile: {backend: export, device: cpu}
divergence:
  message: 'We found a fake tensor in the exported program constant''s list. This typically means our
    tracing system encountered an op that we can''t trace through. For the potential source, you can refer
    to following model attribute: lifted_tensor_0. Please file an issue on github.'
  frames: [_trace._export_for_training, exported_program.wrapper]
  exception: RuntimeError
  raised_in: _export_for_training (export/_trace.py)
first_wrong_stage: export
blame: raised in _export_for_training (export/_trace.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: export
    harm: error
    words: 'RuntimeError: We found a fake tensor in the exported program constants list. in _trace'
    gist: 'We found a fake tensor in the exported program constants list. This typically means our tracing
      system encountered an op that we cant trace through. For the potential source, you can refer to
      following model attribute: lifted_tensor. Please file an issue on github.'
  - release: 2.13.0+cpu
    stage: export
    harm: error
    words: 'RuntimeError: We found a fake tensor in the exported program constants list. in _trace'
    gist: 'We found a fake tensor in the exported program constants list. This typically means our tracing
      system encountered an op that we cant trace through. For the potential source, you can refer to
      following model attribute: lifted_tensor. Please file an issue on github.'
triggers:
  - {ops: [vmap], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
upstream: null
