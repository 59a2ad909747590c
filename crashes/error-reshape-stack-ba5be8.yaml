format: 3
title: 'split then reshape then stack with pre_grad_fusion_options raises RuntimeError: view size is not compatible with input tensors size and stride . Use .reshape instead'
kind: error
severity: bug
reason: 'RuntimeError: view size is not compatible with input tensors size and stride . Use .reshape instead. in functional_utils.gen_alias_from_base < codegen._alias_fn'
signature: 'inductor/pattern/move_reshape_out_of_split_stack/RuntimeError: view size is not compatible with input tensors size and stride in functional_utils/pre_grad_fusion_options'
replay: python -m fuzz replay crashes/error-reshape-stack-ba5be8.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 1, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  body:
    - y1, = split(x, 5, dim=3)
    - y2 = reshape(y1, [-1, 2])
    - y3 = stack([y2])
  outputs: [y3]
compile: {backend: inductor, device: cpu, options: {pre_grad_fusion_options: {normalization_pass: {},
      move_reshape_out_of_split_stack_pass: {}}}}
divergence:
  message: view size is not compatible with input tensor's size and stride (at least one dimension spans
    across two contiguous subspaces). Use .reshape(...) instead.
  frames: [functional_utils.gen_alias_from_base, codegen._alias_fn]
  exception: RuntimeError
  raised_in: gen_alias_from_base (_functorch/_aot_autograd/functional_utils.py)
first_wrong_stage: inductor
blame: move_reshape_out_of_split_stack (_inductor/fx_passes/split_cat.py:2888)
cured_by: [pattern move_reshape_out_of_split_stack]
related:
  - error-reshape-stack-84f6fe.yaml
  - error-reshape-stack-ebd7c0.yaml
  - value-reshape-stack-a4ca68.yaml
  - alias-split-stack-5b19dc.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [move_reshape_out_of_split_stack]
    harm: error
    words: 'RuntimeError: view size is not compatible with input tensors size and stride in functional_utils'
    gist: view size is not compatible with input tensors size and stride . Use .reshape instead.
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, size=, size=negative, split_size=]
  - release: 2.13.0+cpu
    stage: pattern
    parts: [move_reshape_out_of_split_stack]
    harm: error
    words: 'RuntimeError: view size is not compatible with input tensors size and stride in functional_utils'
    gist: view size is not compatible with input tensors size and stride . Use .reshape instead.
    needs: [pre_grad_fusion_options]
    may_need: [particular arguments, size=, size=negative, split_size=]
triggers:
  - {ops: [reshape, split, stack], traits: [pre_grad_fusion_options]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [2], 3)
      getitem = split_with_sizes[0]
      permute = torch.ops.aten.permute.default(getitem, [3, 1, 2, 0])
      view = torch.ops.aten.reshape.default(permute, [1, 4, 2])
      return (view,)
upstream: null
