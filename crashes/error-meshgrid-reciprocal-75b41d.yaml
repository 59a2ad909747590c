format: 3
title: 'meshgrid then reciprocal_ on arguments that share storage raises RuntimeError: The expanded size of the tensor must match the existing size at non-singleton dimension'
kind: error
severity: bug
reason: 'RuntimeError: The expanded size of the tensor must match the existing size at non-singleton dimension N. Target sizes: . Ten in functional_utils.gen_alias_from_base < subclass_codegen._alias_fn'
signature: 'inductor/setting/view_replay_for_aliased_outputs/IndexError: Dimension out of range in functional_utils/aliased'
replay: python -m fuzz replay crashes/error-meshgrid-reciprocal-75b41d.yaml
program:
  inputs:
    base: {dtype: float32, shape: [3], values: [0.0, -1.0, -2.0]}
  setup:
    - x = as_strided(base, [2], [2], 0)
    - a = as_strided(base, [2], [1], 1)
  body:
    - y1, y2, y3 = meshgrid([x, a, x])
    - reciprocal_(x)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: 'The expanded size of the tensor (2) must match the existing size (3) at non-singleton dimension
    1.  Target sizes: [2, 2, 2].  Tensor sizes: [1, 3, 1]'
  frames: [functional_utils.gen_alias_from_base, subclass_codegen._alias_fn]
  exception: RuntimeError
  raised_in: gen_alias_from_base (_functorch/_aot_autograd/functional_utils.py)
first_wrong_stage: aot_eager
blame: view_replay_for_aliased_outputs (_functorch/_aot_autograd/functional_utils.py)
cured_by: [setting view_replay_for_aliased_outputs]
related:
  - stride-neg_-getitem-8fb7a8.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: setting
    parts: [view_replay_for_aliased_outputs]
    harm: error
    words: 'RuntimeError: The expanded size of the tensor must match the existing size in functional_utils'
    gist: 'The expanded size of the tensor must match the existing size at non-singleton dimension N.
      Target sizes: . Tensor sizes:'
    needs: [aliased]
    may_need: [particular sizes, size 1, size=, size=negative, sliced, strided]
triggers:
  - {ops: [meshgrid, reciprocal], traits: [aliased, strided]}
seen:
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
      as_strided = torch.ops.aten.as_strided.default(arg0_1, [2], [2], 0)
      reciprocal = torch.ops.aten.reciprocal.default(as_strided)
      as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, reciprocal, [2], [2], 0)
      copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
      as_strided_3 = torch.ops.aten.as_strided.default(as_strided_scatter, [2], [1], 1)
      view_3 = torch.ops.aten.view.default(as_strided_3, [1, -1, 1])
      expand_3 = torch.ops.aten.expand.default(view_3, [2, 2, 2])
      return (expand_3,)
also_named:
  - 'inductor/setting/view_replay_for_aliased_outputs/RuntimeError: The expanded size of the tensor must
    match the existing size in functional_utils/aliased'
other_programs:
  - title: 'clone then select then setitem on arguments that share storage raises IndexError: Dimension
      out of range'
    kind: error
    severity: bug
    reason: 'IndexError: Dimension out of range in functional_utils.gen_alias_from_base < subclass_codegen._alias_fn'
    program:
      inputs:
        b: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
        base: {dtype: float32, shape: [16], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0,
            0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
      setup:
        - x = as_strided(base, [2, 2, 2, 2], [8, 2, 1, 4], 0)
        - a = as_strided(base, [1, 2, 2, 2], [8, 4, 2, 1], 1)
      body:
        - y1 = clone(x)
        - y2 = select(a, -4, -1)
        - y2[..., :, :] = b
      outputs: [y2, y1]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: Dimension out of range (expected to be in range of [-1, 0], but got -4)
      frames: [functional_utils.gen_alias_from_base, subclass_codegen._alias_fn]
      exception: IndexError
      raised_in: gen_alias_from_base (_functorch/_aot_autograd/functional_utils.py)
    first_wrong_stage: aot_eager
    blame: view_replay_for_aliased_outputs (_functorch/_aot_autograd/functional_utils.py)
    cured_by: [setting view_replay_for_aliased_outputs]
    diagnoses:
      - release: 2.13.0+cpu
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: error
        words: 'IndexError: Dimension out of range in functional_utils'
        gist: Dimension out of range
        needs: [aliased]
        may_need: [index=, index=negative, particular arguments, particular sizes, size 1, sliced, strided]
    triggers:
      - {ops: [select, setitem], traits: [aliased, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [2, 2, 2, 2], [8, 2, 1, 4], 0)
          as_strided_1 = torch.ops.aten.as_strided.default(arg0_1, [1, 2, 2, 2], [8, 4, 2, 1], 1)
          clone = torch.ops.aten.clone.default(as_strided)
          select = torch.ops.aten.select.int(as_strided_1, -4, -1)
          copy = torch.ops.aten.copy.default(select, arg1_1)
          as_strided_2 = torch.ops.aten.as_strided.default(arg0_1, [1, 2, 2, 2], [8, 4, 2, 1], 1)
          select_scatter = torch.ops.aten.select_scatter.default(as_strided_2, copy, -4, -1)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, select_scatter, [1, 2, 2, 2], [8, 4, 2, 1], 1)
          as_strided_3 = torch.ops.aten.as_strided.default(as_strided_scatter, [1, 2, 2, 2], [8, 4, 2, 1], 1)
          select_1 = torch.ops.aten.select.int(as_strided_3, -4, -1)
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          return (select_1, clone)
upstream: null
same_as:
  - 'inductor/setting/view_replay_for_aliased_outputs/IndexError: Dimension out of range in functional_utils/aliased'
  - 'inductor/setting/view_replay_for_aliased_outputs/RuntimeError: The expanded size of the tensor must match the existing size in functional_utils/aliased'
