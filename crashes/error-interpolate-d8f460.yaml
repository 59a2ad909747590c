format: 3
title: 'area interpolate with size of an empty tensor raises RuntimeError: adaptive_avg_pool2d_backward: Expected grad_output to have non-zero size for non-batch dimensions'
kind: error
severity: bug
reason: 'RuntimeError: adaptive_avg_pool2d_backward: Expected grad_output to have non-zero size for non-batch dimensions, torch.Size  in _meta_registrations.meta__adaptive_avg_pool2d_backward < fake_tensor._dispatch_impl_after_validation'
signature: 'inductor/aot-autograd/RuntimeError: adaptive_avg_pool2d_backward: Expected grad_output to have non-zero size for non-batch dimensions, torch.Size in _meta_registrations/empty'
replay: python -m fuzz replay crashes/error-interpolate-d8f460.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 0, 1, 1], requires_grad: true, values: []}
  body:
    - y = interpolate(x, size=[9, 5], mode='area')
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: 'adaptive_avg_pool2d_backward(): Expected grad_output to have non-zero                       size
    for non-batch dimensions, torch.Size([1, 0, 9, 5]) with dimension 1 being empty'
  frames: [_meta_registrations.meta__adaptive_avg_pool2d_backward, fake_tensor._dispatch_impl_after_validation]
  exception: RuntimeError
  raised_in: meta__adaptive_avg_pool2d_backward (_meta_registrations.py)
first_wrong_stage: aot_eager
blame: raised in meta__adaptive_avg_pool2d_backward (_meta_registrations.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: adaptive_avg_pool2d_backward: Expected grad_output to have non-zero size for
      non-batch dimensions, torch.Size in _meta_registrations'
    gist: 'adaptive_avg_pool2d_backward: Expected grad_output to have non-zero size for non-batch dimensions,
      torch.Size with dimension N being empty'
    needs: [empty]
    may_need: [output_size=]
triggers:
  - {ops: [interpolate], traits: [empty]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
