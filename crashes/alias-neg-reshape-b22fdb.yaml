format: 3
title: cumsum_ then neg then reshape of a transposed tensor returns outputs that wrongly share storage
kind: alias
severity: bug
signature: inductor/aot-autograd/feature functionalization/alias/reshape
replay: python -m fuzz replay crashes/alias-neg-reshape-b22fdb.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  setup:
    - x = permute(base, [0, 2, 1])
  body:
    - cumsum_(x, 0)
    - y1 = neg(x)
    - y2 = reshape(y1, [2, -1])
  outputs: [y2, y1]
compile: {backend: inductor, device: cpu}
divergence:
  where: y1
  with: y2
  eager: false
  compiled: true
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
related:
  - alias-unsafe_split_with_sizes-neg-48d70f.yaml
  - stride-rrelu-55b2a4.yaml
  - error-reshape-stack-ba5be8.yaml
  - stride-getitem-neg-01f7fc.yaml
  - stride-neg_-getitem-8fb7a8.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    parts: [functionalization]
    harm: alias
    needs: [strided]
    may_need: [memory_format=, op _unsafe_view, op clone, op cumsum, op neg, op view, particular arguments,
      particular values, size=, varied values]
  - release: 2.13.0+cpu
    stage: aot-autograd
    parts: [functionalization]
    harm: alias
    needs: [strided]
    may_need: [memory_format=, op _unsafe_view, op clone, op cumsum, op neg, op view, particular arguments,
      particular values, size=, varied values]
triggers:
  - {ops: [reshape], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      cumsum = torch.ops.aten.cumsum.default(arg0_1, 0)
      neg = torch.ops.aten.neg.default(cumsum)
      view = torch.ops.aten.view.default(neg, [2, -1])
      copy_ = torch.ops.aten.copy_.default(arg0_1, cumsum)
      return (view, neg)
also_named:
  - 'inductor/setting/view_replay_for_aliased_outputs/RuntimeError: view size is not compatible with input
    tensors size and stride in functional_utils/strided'
other_programs:
  - title: 'setitem then permute then reshape of a strided tensor raises RuntimeError: view size is not
      compatible with input tensors size and stride . Use .reshape instead'
    kind: error
    severity: bug
    reason: 'RuntimeError: view size is not compatible with input tensors size and stride . Use .reshape
      instead. in functional_utils.gen_alias_from_base < codegen._alias_fn'
    program:
      inputs:
        base: {dtype: float32, shape: [12, 5], values: {recipe: small-integers, seed: 257}}
        a: {dtype: int64, shape: [1], values: [0]}
      setup:
        - x = base[2::2]
      body:
        - x[a, :] = 0
        - y1 = permute(x, [-2, -1])
        - y2 = reshape(y1, [25, 1, 1])
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: view size is not compatible with input tensor's size and stride (at least one dimension
        spans across two contiguous subspaces). Use .reshape(...) instead.
      frames: [functional_utils.gen_alias_from_base, codegen._alias_fn]
      exception: RuntimeError
      raised_in: gen_alias_from_base (_functorch/_aot_autograd/functional_utils.py)
    first_wrong_stage: aot_eager
    blame: view_replay_for_aliased_outputs (_functorch/_aot_autograd/functional_utils.py)
    cured_by: [setting view_replay_for_aliased_outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: error
        words: 'RuntimeError: view size is not compatible with input tensors size and stride in functional_utils'
        gist: view size is not compatible with input tensors size and stride . Use .reshape instead.
        needs: [strided]
        may_need: [integer, memory_format=, particular arguments, particular sizes, size=, value=]
    triggers:
      - {ops: [permute, reshape, setitem], traits: [integer, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          index_fill = torch.ops.aten.index_fill.int_Scalar(arg0_1, 0, arg1_1, 0)
          copy_ = torch.ops.aten.copy_.default(arg0_1, index_fill)
          permute_2 = torch.ops.aten.permute.default(index_fill, [-2, -1])
          view_1 = torch.ops.aten.view.default(permute_2, [25, 1, 1])
          return (view_1,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/setting/view_replay_for_aliased_outputs/RuntimeError: view size is not compatible
    with input tensors size and stride in functional_utils/strided']
