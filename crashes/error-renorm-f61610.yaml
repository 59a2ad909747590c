format: 3
title: 'renorm_ of a strided tensor raises RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: is at version'
kind: error
severity: bug
reason: 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: is at version  in subclass_codegen._compiled_backward < runtime_wrappers.backward'
signature: 'inductor/decomposition/aten.linalg_vector_norm/RuntimeError: one of the variables needed for gradient computation has been modified in subclass_codegen'
replay: python -m fuzz replay crashes/error-renorm-f61610.yaml
program:
  inputs:
    base: {dtype: float32, shape: [31, 6, 1, 3], requires_grad: true, values: {recipe: small-integers,
        seed: 146}}
  setup:
    - view = contiguous(base, memory_format=channels_last)
    - x = select(view, 3, 2)
  body:
    - renorm_(x, 1, 1, 1.0)
  outputs: [x]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: 'one of the variables needed for gradient computation has been modified by an inplace operation:
    [torch.FloatTensor [31, 6, 1]] is at version 1; expected version 0 instead. Hint: enable anomaly detection
    to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True,
    check_nan=False).'
  frames: [subclass_codegen._compiled_backward, runtime_wrappers.backward]
  exception: RuntimeError
  raised_in: _compiled_backward (_functorch/_aot_autograd/subclass_codegen.py:codegen(compiled_function_backward))
first_wrong_stage: aot_eager_decomp_partition
blame: vector_norm, in the decomposition of aten.linalg_vector_norm.default (_refs/linalg/__init__.py:193)
cured_by: [decomposition aten.linalg_vector_norm.default]
related:
  - error-div-2f5ce2.yaml
  - shape-vector_norm-a567e7.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.linalg_vector_norm]
    harm: error
    words: 'RuntimeError: one of the variables needed for gradient computation has been modified in subclass_codegen'
    gist: 'one of the variables needed for gradient computation has been modified by an inplace operation:
      is at version N; expected version N instead. Hint: enable anomaly detection to find the operation
      that failed to compute its gradient, with torch.autograd.set_detect_anomaly.'
    may_need: [dtype=, keepdim=True, particular sizes, size 1]
triggers:
  - {ops: [renorm], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      primals_1 = next(args_iter)
      args_list.clear()
      clone = torch.ops.aten.clone.default(primals_1)
      abs_1 = torch.ops.aten.abs.default(clone)
      pow_1 = torch.ops.aten.pow.Tensor_Scalar(abs_1, 1)
      sum_1 = torch.ops.aten.sum.dim_IntList(pow_1, [0, 2], True)
      pow_2 = torch.ops.aten.pow.Tensor_Scalar(sum_1, 1.0)
      gt = torch.ops.aten.gt.Scalar(pow_2, 1.0)
      add = torch.ops.aten.add.Tensor(pow_2, 1e-07)
      reciprocal = torch.ops.aten.reciprocal.default(add)
      mul = torch.ops.aten.mul.Tensor(reciprocal, 1.0)
      scalar_tensor = torch.ops.aten.scalar_tensor.default(1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
      where = torch.ops.aten.where.self(gt, mul, scalar_tensor)
      mul_1 = torch.ops.aten.mul.Tensor(clone, where)
      return (mul_1, primals_1)
upstream: null
