format: 3
title: 'upsample_linear1d with dynamic shapes raises RuntimeError: isIntList INTERNAL ASSERT FAILED at ivalue_inl.h:, please report a bug to PyTorch'
kind: error
severity: bug
reason: 'RuntimeError: isIntList INTERNAL ASSERT FAILED at ivalue_inl.h:N, please report a bug to PyTorch. Expected IntList but got G in fake_tensor._dispatch_impl_after_validation < fake_tensor._dispatch_impl'
signature: 'inductor/aot-autograd/RuntimeError: isIntList INTERNAL ASSERT FAILED at ivalue_inl.h:N, please report a bug to in fake_tensor/dynamic'
replay: python -m fuzz replay crashes/error-upsample_linear1d-aa2361.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2], requires_grad: true, values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0,
        1.0, -5.0]}
  body:
    - y = upsample_linear1d(x, [5], True)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu, dynamic: true}
divergence:
  message: isIntList() INTERNAL ASSERT FAILED at "ivalue_inl.h":1966, please report a bug to PyTorch.
    Expected IntList but got GenericList
  frames: [fake_tensor._dispatch_impl_after_validation, fake_tensor._dispatch_impl]
  exception: RuntimeError
  raised_in: _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
first_wrong_stage: aot_eager
blame: raised in _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
related:
  - error-interpolate-6ee97e.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: isIntList INTERNAL ASSERT FAILED at ivalue_inl.h:N, please report a bug to in
      fake_tensor'
    gist: isIntList INTERNAL ASSERT FAILED at ivalue_inl.h:N, please report a bug to PyTorch. Expected
      IntList but got GenericList
    needs: [dynamic]
    may_need: [0-d, align_corners=True, device=, dtype=, end=, fill_value=, fill_value=1, input_size=,
      integer, layout=, length=, max=, max=1, memory_format=, min=, min=0, other=, other=1, output_size=,
      pin_memory=False, requires_grad=False, shape=, size=, 'size=[]', start=, start=0, step=, step=1,
      strided]
triggers:
  - {ops: [upsample_linear1d], traits: [backward, dynamic]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, s77 : torch.SymInt, L_x_ : torch.Tensor):
      l_x_ = L_x_
      y = torch.ops.aten.upsample_linear1d(l_x_, [5], True)
      return (y,)
upstream: null
