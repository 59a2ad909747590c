format: 3
title: 'view_as_real then mT then scatter_ of a complex64 tensor raises RuntimeError: Tensor must have a last dimension with stride'
kind: error
severity: bug
reason: 'RuntimeError: Tensor must have a last dimension with stride N in fake_tensor._dispatch_impl_after_validation < fake_tensor._dispatch_impl'
signature: 'inductor/error/RuntimeError: Tensor must have a last dimension with stride N in fake_tensor'
replay: python -m fuzz replay crashes/error-mt-scatter-2a36c8.yaml
program:
  inputs:
    x: {dtype: complex64, shape: [2], values: [-1j, -2-3j]}
    a: {dtype: int64, shape: [2, 2], values: [1, 1, 0, 0]}
    b: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
  body:
    - y1 = view_as_real(x)
    - y2 = mT(y1)
    - scatter_(y2, 0, a, b)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: Tensor must have a last dimension with stride 1
  frames: [fake_tensor._dispatch_impl_after_validation, fake_tensor._dispatch_impl]
  exception: RuntimeError
  raised_in: _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
first_wrong_stage: aot_eager
blame: raised in _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: Tensor must have a last dimension with stride N in fake_tensor'
    gist: Tensor must have a last dimension with stride N
    may_need: [complex, dim0=negative, dim1=negative, integer, particular arguments, strided]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: Tensor must have a last dimension with stride N in fake_tensor'
    gist: Tensor must have a last dimension with stride N
    may_need: [complex, dim0=negative, dim1=negative, integer, particular arguments, strided]
triggers:
  - {ops: [mT, scatter, view_as_real], traits: [complex, integer, strided]}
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
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, L_x_ : torch.Tensor, L_a_ : torch.Tensor, L_b_ : torch.Tensor):
      l_x_ = L_x_
      l_a_ = L_a_
      l_b_ = L_b_
      y1 = torch.view_as_real(l_x_)
      y2 = torch.ops.aten.mT(y1)
      scatter_ = y2.scatter_(0, l_a_, l_b_)
      return (y2,)
upstream: null
