format: 2
title: 'jvp under inference_mode raises TypeError: _unwrap_for_grad: incompatible function arguments....'
kind: error
severity: bug
reason: 'TypeError: _unwrap_for_grad: incompatible function arguments. The following argument types are supported: in predispatch._unwrap_for_grad < module.inner'
signature: 'export/error/TypeError: _unwrap_for_grad: incompatible function arguments. The following argument types are supported: in predispatch'
replay: python -m fuzz replay crashes/error-mv-log_softmax-30619e.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  around:
    - inference_mode()
  body:
    - step: y2, y3 = jvp(x, a)
      regions:
        - parameters: [y1]
          body: []
          outputs: [y1]
  outputs: [y3]
compile: {backend: export, device: cpu}
divergence:
  frames: [predispatch._unwrap_for_grad, module.inner]
  exception: TypeError
  message: '_unwrap_for_grad(): incompatible function arguments. The following argument types are supported:'
  raised_in: _unwrap_for_grad (_functorch/predispatch.py)
first_wrong_stage: export
blame: raised in _unwrap_for_grad (_functorch/predispatch.py)
triggers:
  - {ops: [jvp], traits: [under-inference_mode]}
  - {ops: [jvp, log_softmax, mv], traits: [fused, module]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
upstream: null
