format: 3
title: 'sgn then add of a complex64 tensor raises RuntimeError: self.stride must be to view ComplexFloat as T , but got'
kind: error
severity: bug
reason: 'RuntimeError: self.stride must be N to view ComplexFloat as T , but got N in fake_tensor._dispatch_impl_after_validation < fake_tensor._dispatch_impl'
signature: 'inductor/cpp/aten.eq/RuntimeError: self.stride must be N to view ComplexFloat as T , but in fake_tensor/size 1'
replay: python -m fuzz replay crashes/error-sgn-add-e1a864.yaml
program:
  inputs:
    x: {dtype: complex64, shape: [2, 1], values: [-1j, -2-3j]}
    a: {dtype: complex64, shape: [1], values: [-1+0j]}
  body:
    - y1 = sgn(x)
    - y2 = add(y1, a)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: self.stride(-1) must be 1 to view ComplexFloat as Float (different element sizes), but got
    2
  frames: [fake_tensor._dispatch_impl_after_validation, fake_tensor._dispatch_impl]
  exception: RuntimeError
  raised_in: _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
first_wrong_stage: inductor
blame: raised in _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
cured_by: [lowering aten.eq.Scalar]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [aten.eq]
    harm: error
    words: 'RuntimeError: self.stride must be N to view ComplexFloat as T , but in fake_tensor'
    gist: self.stride must be N to view ComplexFloat as T , but got N
    needs: [size 1]
    may_need: [other=, other=0]
triggers:
  - {ops: [sgn], traits: [complex]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      abs_1 = torch.ops.aten.abs.default(arg0_1)
      eq = torch.ops.aten.eq.Scalar(abs_1, 0)
      div = torch.ops.aten.div.Tensor(arg0_1, abs_1)
      full_default = torch.ops.aten.full.default([], complex(0.0, 0.0), dtype = torch.complex64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      where = torch.ops.aten.where.self(eq, full_default, div)
      view = torch.ops.aten.view.dtype(where, torch.float32)
      view_1 = torch.ops.aten.view.default(view, [2, 1, 2])
      view_2 = torch.ops.aten.view.dtype(arg1_1, torch.float32)
      view_3 = torch.ops.aten.view.default(view_2, [1, 2])
      add_2 = torch.ops.aten.add.Tensor(view_1, view_3)
      view_4 = torch.ops.aten.view.default(add_2, [2, 2])
      view_5 = torch.ops.aten.view.dtype(view_4, torch.complex64)
      return (view_5,)
upstream: null
