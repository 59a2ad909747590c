format: 3
title: 'jvp under inference_mode raises TypeError: _unwrap_for_grad: incompatible function arguments (export)'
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
  message: '_unwrap_for_grad(): incompatible function arguments. The following argument types are supported:
    1. (arg0: torch.Tensor, arg1: typing.SupportsInt | typing.SupportsIndex) -> torch.Tensor'
  frames: [predispatch._unwrap_for_grad, module.inner]
  exception: TypeError
  raised_in: _unwrap_for_grad (_functorch/predispatch.py)
first_wrong_stage: export
blame: raised in _unwrap_for_grad (_functorch/predispatch.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: export
    harm: error
    words: 'TypeError: _unwrap_for_grad: incompatible function arguments. The following argument types
      are supported: in predispatch'
    gist: '_unwrap_for_grad: incompatible function arguments. The following argument types are supported:
      N. -> torch.Tensor'
    needs: [under-inference_mode]
  - release: 2.13.0+cpu
    stage: export
    harm: error
    words: 'TypeError: _unwrap_for_grad: incompatible function arguments. The following argument types
      are supported: in predispatch'
    gist: '_unwrap_for_grad: incompatible function arguments. The following argument types are supported:
      N. -> torch.Tensor'
    needs: [under-inference_mode]
triggers:
  - {ops: [jvp], traits: [under-inference_mode]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6}
upstream: null
