format: 3
title: 'div_ of a transposed tensor raises RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: , which is out'
kind: error
severity: bug
reason: 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: , which is out in subclass_codegen._compiled_backward < runtime_wrappers.backward'
signature: 'inductor/error/RuntimeError: one of the variables needed for gradient computation has been modified in subclass_codegen'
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
  message: 'one of the variables needed for gradient computation has been modified by an inplace operation:
    [torch.FloatTensor [5, 12, 16, 1, 2]], which is output 0 of torch::autograd::CopyBackwards, is at
    version 1; expected version 0 instead. Hint: enable anomaly detection to find the operation that failed
    to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False).'
  frames: [subclass_codegen._compiled_backward, runtime_wrappers.backward]
  exception: RuntimeError
  raised_in: _compiled_backward (_functorch/_aot_autograd/subclass_codegen.py:codegen(compiled_function_backward))
first_wrong_stage: aot_eager
blame: raised in _compiled_backward (_functorch/_aot_autograd/subclass_codegen.py:codegen(compiled_function_backward))
related:
  - error-renorm-f61610.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: one of the variables needed for gradient computation has been modified in subclass_codegen'
    gist: 'one of the variables needed for gradient computation has been modified by an inplace operation:
      , which is output N of torch::autograd::CopyBackwards, is at version N; expected version N instead.
      Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly.'
    may_need: [0-d, device=, dtype=, extreme, fill_value=, fill_value=1, keepdim=True, layout=, memory_format=,
      particular sizes, pin_memory=False, size 1, size=, 'size=[]', strided]
triggers:
  - {ops: [div], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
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
      primals_2 = next(args_iter)
      args_list.clear()
      clone = torch.ops.aten.clone.default(primals_1)
      div = torch.ops.aten.div.Tensor(clone, primals_2)
      return (div, primals_1, primals_2)
also_named:
  - 'inductor/aot-autograd/RuntimeError: one of the variables needed for gradient computation has been
    modified in subclass_codegen'
  - 'inductor/error/RuntimeError: one of the variables needed for gradient computation has been modified
    by an inplace operation: , which is out in subclass_codegen._compiled_backward < runtime_wrappers.backward'
  - 'inductor/error/RuntimeError: one of the variables needed for gradient computation has been modified
    by an inplace operation: is at version  in subclass_codegen._compiled_backward < runtime_wrappers.backward'
  - 'inductor/error/RuntimeError: one of the variables needed for gradient computation has been modified
    in runtime_wrappers'
other_programs:
  - title: 'sinc_ of a strided tensor raises RuntimeError: one of the variables needed for gradient computation
      has been modified by an inplace operation: is at version'
    kind: error
    severity: bug
    reason: 'RuntimeError: one of the variables needed for gradient computation has been modified by an
      inplace operation: is at version  in subclass_codegen._compiled_backward < runtime_wrappers.backward'
    program:
      inputs:
        base: {dtype: float32, shape: [5, 6], requires_grad: true, values: [-1.0, -15.0, 0.0, 9.0, -5.0,
            14.0, 6.0, -8.0, -6.0, -4.0, -7.0, 8.0, -11.0, 11.0, 3.0, -12.0, 1.0, -14.0, 13.0, 10.0, 4.0,
            -2.0, 5.0, 12.0, -9.0, 7.0, 2.0, -3.0, -10.0, -13.0]}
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
      message: 'one of the variables needed for gradient computation has been modified by an inplace operation:
        [torch.FloatTensor [5]] is at version 1; expected version 0 instead. Hint: enable anomaly detection
        to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True,
        check_nan=False).'
      frames: [subclass_codegen._compiled_backward, runtime_wrappers.backward]
      exception: RuntimeError
      raised_in: _compiled_backward (_functorch/_aot_autograd/subclass_codegen.py:codegen(compiled_function_backward))
    first_wrong_stage: aot_eager
    blame: raised in _compiled_backward (_functorch/_aot_autograd/subclass_codegen.py:codegen(compiled_function_backward))
    diagnoses:
      - release: 2.13.0+cpu
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: one of the variables needed for gradient computation has been modified in
          subclass_codegen'
        gist: 'one of the variables needed for gradient computation has been modified by an inplace operation:
          is at version N; expected version N instead. Hint: enable anomaly detection to find the operation
          that failed to compute its gradient, with torch.autograd.set_detect_anomaly.'
        may_need: [0-d, bool, device=, dim0=negative, dim1=negative, dtype=, extreme, fill_value=, fill_value=0,
          fill_value=1, layout=, memory_format=, other=, other=0, particular sizes, pin_memory=False,
          s=, s=0, size=, 'size=[]', storage_offset=, storage_offset=0, storage_offset=1, stride=, strided]
    triggers:
      - {ops: [sinc], traits: [backward, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          primals_1 = next(args_iter)
          args_list.clear()
          clone = torch.ops.aten.clone.default(primals_1)
          sinc = torch.ops.aten.sinc.default(clone)
          return (sinc, primals_1)
upstream: null
# This join is model-labelled.
same_as: ['inductor/aot-autograd/RuntimeError: one of the variables needed for gradient computation has
    been modified in subclass_codegen']
