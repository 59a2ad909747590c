format: 3
title: 'fractional_max_pool3d with _random_samples of a strided tensor with dynamic shapes raises NotImplementedError: aten::fractional_max_pool3d_backward: attempted to run this operator with Meta tensors'
kind: error
severity: minor
reason: 'unsupported: NotImplementedError: aten::fractional_max_pool3d_backward: attempted to run this operator with Meta tensors, but there was no fake '
signature: 'inductor/unsupported: NotImplementedError: aten::fractional_max_pool3d_backward: attempted to run this operator with Meta tensors, but'
replay: python -m fuzz replay crashes/minor/error-fractional_max_pool3d-bbd929.yaml
program:
  inputs:
    base: {dtype: float32, shape: [4, 58, 3, 2, 5], requires_grad: true, values: {recipe: small-integers,
        seed: 364}}
    a: {dtype: float32, shape: [4, 18, 3], values: [0.890625, 0.6875, 0.984375, 0.4375, 0.359375, 0.53125,
        0.671875, 0.046875, 0.125, 0.25, 0.609375, 0.09375, 0.640625, 0.15625, 0.71875, 0.046875, 0.234375,
        0.40625, 0.5, 0.9375, 0.90625, 0.921875, 0.640625, 0.9375, 0.65625, 0.140625, 0.3125, 0.171875,
        0.265625, 0.40625, 0.046875, 0.359375, 0.125, 0.765625, 0.328125, 0.640625, 0.9375, 0.21875, 0.140625,
        0.796875, 0.125, 0.515625, 0.578125, 0.203125, 0.390625, 0.734375, 0.03125, 0.828125, 0.265625,
        0.046875, 0.234375, 0.40625, 0.578125, 0.109375, 0.1875, 0.625, 0.09375, 0.828125, 0.5625, 0.390625,
        0.390625, 0.84375, 0.421875, 0.875, 0.078125, 0.4375, 0.8125, 0.9375, 0.109375, 0.03125, 0.75,
        0.78125, 0.640625, 0.453125, 0.203125, 0.6875, 0.90625, 0.28125, 0.640625, 0.5625, 0.453125, 0.671875,
        0.84375, 0.046875, 0.515625, 0.40625, 0.625, 0.921875, 0.796875, 0.375, 0.25, 0.328125, 0.625,
        0.671875, 0.421875, 0.265625, 0.859375, 0.9375, 0.84375, 0.390625, 0.421875, 0.578125, 0.171875,
        0.421875, 0.75, 0.203125, 0.40625, 0.65625, 0.921875, 0.34375, 0.59375, 0.59375, 0.578125, 0.4375,
        0.703125, 0.953125, 0.984375, 0.140625, 0.03125, 0.40625, 0.4375, 0.375, 0.578125, 0.375, 0.890625,
        0.171875, 0.625, 0.171875, 0.640625, 0.078125, 0.25, 0.28125, 0.140625, 0.703125, 0.546875, 0.1875,
        0.34375, 0.96875, 0.328125, 0.28125, 0.953125, 0.421875, 0.3125, 0.40625, 0.796875, 0.078125,
        0.8125, 0.40625, 0.984375, 0.734375, 0.78125, 0.09375, 0.171875, 0.359375, 0.8125, 0.96875, 0.5,
        0.28125, 0.875, 0.578125, 0.234375, 0.578125, 0.84375, 0.359375, 0.140625, 0.578125, 0.109375,
        0.890625, 0.703125, 0.34375, 0.140625, 0.578125, 0.28125, 0.078125, 0.3125, 0.921875, 0.90625,
        0.984375, 0.015625, 0.28125, 0.75, 0.984375, 0.4375, 0.21875, 0.8125, 0.421875, 0.53125, 0.328125,
        0.796875, 0.234375, 0.890625, 0.328125, 0.25, 0.1875, 0.25, 0.125, 0.5625, 0.4375, 0.15625, 0.5,
        0.296875, 0.734375, 0.125, 0.359375, 0.40625, 0.375, 0.875, 0.859375, 0.515625, 0.734375, 0.109375,
        0.328125, 0.609375, 0.234375, 0.5, 0.203125]}
  setup:
    - x = base[:, 3:57:3]
  body:
    - y = fractional_max_pool3d(x, [1, 1, 2], [1, 1, 2], _random_samples=a)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu, dynamic: true}
divergence:
  message: 'aten::fractional_max_pool3d_backward: attempted to run this operator with Meta tensors, but
    there was no fake impl or Meta kernel registered. You may have run into this message while using an
    operator with PT2 compilation APIs (torch.compile/torch.export); in order to use this operator with
    those APIs you''ll need to add a fake impl. Please see the following for next steps:  https://pytorch.org/tutorials/advanced/custom_ops_landing_page.html'
  frames: [fake_tensor._dispatch_impl_after_validation]
  exception: NotImplementedError
  raised_in: _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
first_wrong_stage: aot_eager
diagnoses:
  - stage: inductor
    harm: error
    words: 'unsupported: NotImplementedError: aten::fractional_max_pool3d_backward: attempted to run this
      operator with Meta tensors, but'
triggers:
  - {ops: [fractional_max_pool3d], traits: [backward, dynamic, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
upstream: null
