format: 3
title: 'view then mH then scatter_ of a float16 tensor raises RuntimeError: self.stride must be to view T as T , but got'
kind: error
severity: bug
reason: 'RuntimeError: self.stride must be N to view T as T , but got N in fake_tensor._dispatch_impl_after_validation < fake_tensor._dispatch_impl'
signature: 'inductor/error/RuntimeError: self.stride must be N to view T as T , but in fake_tensor'
replay: python -m fuzz replay crashes/error-mh-scatter-37f2ea.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: int64, shape: [2, 2], values: [1, 1, 1, 1]}
    b: {dtype: float16, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
  body:
    - y1 = view(x, float16)
    - y2 = mH(y1)
    - scatter_(y2, -1, a, b)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: self.stride(-1) must be 1 to view Half as Float (different element sizes), but got 2
  frames: [fake_tensor._dispatch_impl_after_validation, fake_tensor._dispatch_impl]
  exception: RuntimeError
  raised_in: _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
first_wrong_stage: aot_eager
blame: raised in _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: self.stride must be N to view T as T , but in fake_tensor'
    gist: self.stride must be N to view T as T , but got N
    needs: [half]
    may_need: [dim0=negative, dim1=negative, dtype=, integer, strided]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: self.stride must be N to view T as T , but in fake_tensor'
    gist: self.stride must be N to view T as T , but got N
    needs: [half]
    may_need: [dim0=negative, dim1=negative, dtype=, integer, strided]
triggers:
  - {ops: [mH, scatter, view], traits: [half, integer, strided]}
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
      y1 = l_x_.view(torch.float16)
      y2 = torch.ops.aten.mH(y1)
      scatter_ = y2.scatter_(-1, l_a_, l_b_)
      return (y2,)
upstream: null
