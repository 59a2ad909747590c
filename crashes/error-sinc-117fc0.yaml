format: 1
title: 'sinc_ raises RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTe'
kind: error
severity: bug
reason: 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: is at version  in subclass_codegen._compiled_backward < runtime_wrappers.backward'
signature: 'inductor/error/RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: is at version  in subclass_codegen._compiled_backward < runtime_wrappers.backward'
replay: python -m fuzz replay crashes/error-sinc-117fc0.yaml
program:
  inputs:
    base: {dtype: float32, shape: [5, 6], requires_grad: true, values: [-1.0, -15.0, 0.0, 9.0, -5.0, 14.0,
        6.0, -8.0, -6.0, -4.0, -7.0, 8.0, -11.0, 11.0, 3.0, -12.0, 1.0, -14.0, 13.0, 10.0, 4.0, -2.0,
        5.0, 12.0, -9.0, 7.0, 2.0, -3.0, -10.0, -13.0]}
  setup:
    - view = transpose(base, -2, -1)
    - view2 = flip(view, [0])
    - x = diagonal(view2, -1, -2, -1)
  body:
    - sinc_(x)
  outputs: [x]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  exception: RuntimeError
  message: 'one of the variables needed for gradient computation has been modified by an inplace operation:
    [torch.FloatTensor [5]] is at version 1; expected version 0 instead. Hint: enable anomaly detection
    to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True,
    check_nan=False).'
  frames: [subclass_codegen._compiled_backward, runtime_wrappers.backward]
first_wrong_stage: aot_eager
triggers:
  - {ops: [sinc_], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
