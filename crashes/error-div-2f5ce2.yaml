format: 1
title: 'div_ raises RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTe'
kind: error
severity: bug
reason: 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: , which is out in subclass_codegen._compiled_backward < runtime_wrappers.backward'
signature: 'inductor/error/RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: , which is out in subclass_codegen._compiled_backward < runtime_wrappers.backward'
replay: python -m fuzz replay crashes/error-div-2f5ce2.yaml
program:
  inputs:
    base: {dtype: float32, shape: [5, 12, 16, 1, 2], requires_grad: true, values: {recipe: small-integers,
        seed: 588}}
    a: {dtype: float32, shape: [1, 1, 16, 1, 2], requires_grad: true, values: [-3.0, 4.0, -7.0, 10.0,
        3.0, -8.0, -16.0, 8.0, 11.0, 0.0, 15.0, 14.0, -13.0, 7.0, 9.0, -5.0, 12.0, -2.0, -11.0, -12.0,
        13.0, 5.0, -10.0, -1.0, -4.0, -14.0, -9.0, -6.0, -15.0, 2.0, 6.0, 1.0]}
  setup:
    - x = contiguous(base, memory_format=channels_last_3d)
  body:
    - div_(x, a)
  outputs: [x]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  exception: RuntimeError
  message: 'one of the variables needed for gradient computation has been modified by an inplace operation:
    [torch.FloatTensor [5, 12, 16, 1, 2]], which is output 0 of torch::autograd::CopyBackwards, is at
    version 1; expected version 0 instead. Hint: enable anomaly detection to find the operation that failed
    to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False).'
  frames: [subclass_codegen._compiled_backward, runtime_wrappers.backward]
first_wrong_stage: aot_eager
triggers:
  - {ops: [div_], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
