format: 3
title: 'bicubic interpolate with scale_factor=2.3 and antialias with dynamic shapes raises RuntimeError: isIntList INTERNAL ASSERT FAILED at ivalue_inl.h:, please report a bug to PyTorch'
kind: error
severity: bug
reason: 'RuntimeError: isIntList INTERNAL ASSERT FAILED at ivalue_inl.h:N, please report a bug to PyTorch. Expected IntList but got G in fake_tensor._dispatch_impl_after_validation < fake_tensor._dispatch_impl'
signature: 'inductor/decomposition aten._upsample_bicubic2d_aa.vec/error/bicubic/RuntimeError: isIntList INTERNAL ASSERT FAILED at ivalue_inl.h:N, please report a bug to'
replay: python -m fuzz replay crashes/error-interpolate-6ee97e.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 5, 2], requires_grad: true, values: [-3.0, 1.0, -1.0, -4.0, 2.0,
        -2.0, 3.0, -5.0, 0.0, -6.0]}
  body:
    - y = interpolate(x, scale_factor=2.3, mode='bicubic', antialias=True)
  outputs: [y]
  later_calls:
    - inputs:
        x: {dtype: float32, shape: [1, 1, 2, 2], requires_grad: true, values: [0.0, -1.0, -2.0, -3.0]}
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: isIntList() INTERNAL ASSERT FAILED at "ivalue_inl.h":1966, please report a bug to PyTorch.
    Expected IntList but got GenericList
  frames: [fake_tensor._dispatch_impl_after_validation, fake_tensor._dispatch_impl]
  exception: RuntimeError
  raised_in: _dispatch_impl_after_validation (_subclasses/fake_tensor.py)
first_wrong_stage: aot_eager
blame: upsample_bicubic2d_aa_vec, in the decomposition of aten._upsample_bicubic2d_aa.vec (_decomp/decompositions.py:4593)
cured_by: [decomposition aten._upsample_bicubic2d_aa.vec]
related:
  - error-upsample_linear1d-aa2361.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten._upsample_bicubic2d_aa]
    harm: error
    words: 'RuntimeError: isIntList INTERNAL ASSERT FAILED at ivalue_inl.h:N, please report a bug to in
      fake_tensor'
    gist: isIntList INTERNAL ASSERT FAILED at ivalue_inl.h:N, please report a bug to PyTorch. Expected
      IntList but got GenericList
    needs: [dynamic]
    may_need: [align_corners=False, output_size=, scales_h=, scales_w=]
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten._upsample_bicubic2d_aa]
    harm: error
    words: 'RuntimeError: isIntList INTERNAL ASSERT FAILED at ivalue_inl.h:N, please report a bug to in
      fake_tensor'
    gist: isIntList INTERNAL ASSERT FAILED at ivalue_inl.h:N, please report a bug to PyTorch. Expected
      IntList but got GenericList
    needs: [dynamic]
    may_need: [align_corners=False, output_size=, scales_h=, scales_w=]
triggers:
  - {ops: [interpolate], traits: [backward, dynamic]}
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
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      primals_1 = next(args_iter)
      args_list.clear()
      _upsample_bicubic2d_aa = torch.ops.aten._upsample_bicubic2d_aa.default(primals_1, [11, 4], False, 2.3, 2.3)
      return (_upsample_bicubic2d_aa,)
also_named:
  - 'inductor/decomposition aten._upsample_bicubic2d_aa.vec/error/bicubic/RuntimeError: isIntList INTERNAL
    ASSERT FAILED at ivalue_inl.h:N, please report a bug to in fake_tensor'
  - 'inductor/error/RuntimeError: isIntList INTERNAL ASSERT FAILED at ivalue_inl.h:N, please report a
    bug to PyTorch. Expected IntList but got G in fake_tensor._dispatch_impl < fake_tensor._cached_dispatch_impl'
upstream: null
