format: 3
title: 'meshgrid then reciprocal_ on arguments that share storage raises RuntimeError: The expanded size of the tensor must match the existing size at non-singleton dimension'
kind: error
severity: bug
reason: 'RuntimeError: The expanded size of the tensor must match the existing size at non-singleton dimension N. Target sizes: . Ten in functional_utils.gen_alias_from_base < codegen._alias_fn'
signature: inductor/setting view_replay_for_aliased_outputs
replay: python -m fuzz replay crashes/stride-neg_-getitem-8fb7a8.yaml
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
    words: 'RuntimeError: The expanded size of the tensor must match the existing size in functional_utils'
    gist: 'The expanded size of the tensor must match the existing size at non-singleton dimension N.
      Target sizes: . Tensor sizes:'
    needs: [aliased]
    may_need: [particular sizes, size 1, size=, size=negative, sliced, strided]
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
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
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
  - inductor/aot-autograd/stride/getitem+setitem/aliased,fused
  - inductor/aot-autograd/stride/getitem/aliased,fused
  - inductor/aot-autograd/stride/index_copy+tensor_split/aliased,fused
  - inductor/aot-autograd/stride/split/aliased,fused
  - 'inductor/error/AssertionError: incorrect out shape after application of ViewMeta sequence: vs in
    functional_utils.gen_alias_from_base < codegen._alias_fn'
  - 'inductor/error/AssertionError: incorrect out shape after application of ViewMeta sequence: vs in
    functional_utils.gen_alias_from_base < subclass_codegen._alias_fn'
  - 'inductor/error/RuntimeError: split_with_sizes expects split_sizes to sum exactly to N , but got split_sizes=
    in functional_utils.gen_alias_from_base < subclass_codegen._alias_fn'
  - 'inductor/setting/view_replay_for_aliased_outputs/AssertionError: incorrect out shape after application
    of ViewMeta sequence: vs in functional_utils/aliased'
  - 'inductor/setting/view_replay_for_aliased_outputs/IndexError: Dimension out of range in functional_utils/aliased'
  - 'inductor/setting/view_replay_for_aliased_outputs/RuntimeError: The expanded size of the tensor must
    match the existing size in functional_utils/aliased'
  - 'inductor/setting/view_replay_for_aliased_outputs/RuntimeError: shape is invalid for input of size
    N in functional_utils/aliased'
  - 'inductor/setting/view_replay_for_aliased_outputs/RuntimeError: split_with_sizes expects split_sizes
    to sum exactly to N , but got in functional_utils/aliased'
  - 'triton-interpreter/error/AssertionError: incorrect out shape after application of ViewMeta sequence:
    vs in functional_utils.gen_alias_from_base < codegen._alias_fn'
other_programs:
  - title: neg_ then getitem on arguments that share storage returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
      setup:
        - a = transpose(base, -2, -1)
        - x = unfold(a, 0, 1, 5)
      body:
        - neg_(x)
        - y = a[...]
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: aot_eager
    blame: view_replay_for_aliased_outputs (_functorch/_aot_autograd/functional_utils.py)
    cured_by: [setting view_replay_for_aliased_outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: stride
        needs: [aliased]
        may_need: [particular sizes, particular values, size 1, strided, varied values]
      - release: 2.13.0+cpu
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: stride
        needs: [aliased]
        may_need: [particular sizes, particular values, size 1, strided, varied values]
    triggers:
      - {ops: [getitem], traits: [aliased, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [1, 2, 1], [5, 2, 1], 0)
          neg = torch.ops.aten.neg.default(as_strided)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, neg, [1, 2, 1], [5, 2, 1], 0)
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          as_strided_4 = torch.ops.aten.as_strided.default(as_strided_scatter, [2, 2], [1, 2], 0)
          alias_1 = torch.ops.aten.alias.default(as_strided_4)
          return (alias_1,)
  - title: 'ge_ then transpose on arguments that share storage raises AssertionError: incorrect out shape
      after application of ViewMeta sequence: vs'
    kind: error
    severity: bug
    reason: 'AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils.gen_alias_from_base
      < codegen._alias_fn'
    program:
      inputs:
        base: {dtype: float32, shape: [3, 2], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
      setup:
        - x = base[...]
        - a = base[1:]
      body:
        - ge_(x, x)
        - y = transpose(a, 0, 0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'incorrect out shape after application of ViewMeta sequence: (3, 2) (actual) vs (2, 2)
        (expected)'
      frames: [functional_utils.gen_alias_from_base, codegen._alias_fn]
      exception: AssertionError
      raised_in: gen_alias_from_base (_functorch/_aot_autograd/functional_utils.py)
    first_wrong_stage: aot_eager
    blame: view_replay_for_aliased_outputs (_functorch/_aot_autograd/functional_utils.py)
    cured_by: [setting view_replay_for_aliased_outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: error
        words: 'AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils'
        gist: 'incorrect out shape after application of ViewMeta sequence: vs'
        needs: [aliased]
        may_need: [particular sizes, sliced]
      - release: 2.13.0+cpu
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: error
        words: 'AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils'
        gist: 'incorrect out shape after application of ViewMeta sequence: vs'
        needs: [aliased]
        may_need: [particular sizes, sliced]
    triggers:
      - {ops: [ge, transpose], traits: [aliased]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [3, 2], [2, 1], 0)
          ge = torch.ops.aten.ge.Tensor(as_strided, as_strided)
          _to_copy = torch.ops.aten._to_copy.default(ge, dtype = torch.float32, layout = torch.strided)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, _to_copy, [3, 2], [2, 1], 0)
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          as_strided_4 = torch.ops.aten.as_strided.default(as_strided_scatter, [2, 2], [2, 1], 2)
          transpose_1 = torch.ops.aten.transpose.int(as_strided_4, 0, 0)
          return (transpose_1,)
  - title: 'sub_ then getitem on arguments that share storage raises AssertionError: incorrect out shape
      after application of ViewMeta sequence: vs'
    kind: error
    severity: bug
    reason: 'AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils.gen_alias_from_base
      < codegen._alias_fn'
    program:
      inputs:
        base: {dtype: float32, shape: [3, 2], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
      setup:
        - x = base[...]
        - a = base[1:]
      body:
        - sub_(x, 1)
        - y = a[...]
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'incorrect out shape after application of ViewMeta sequence: (3, 2) (actual) vs (2, 2)
        (expected)'
      frames: [functional_utils.gen_alias_from_base, codegen._alias_fn]
      exception: AssertionError
      raised_in: gen_alias_from_base (_functorch/_aot_autograd/functional_utils.py)
    first_wrong_stage: aot_eager
    blame: view_replay_for_aliased_outputs (_functorch/_aot_autograd/functional_utils.py)
    cured_by: [setting view_replay_for_aliased_outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: error
        words: 'AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils'
        gist: 'incorrect out shape after application of ViewMeta sequence: vs'
        needs: [aliased]
        may_need: [other=, particular sizes, sliced]
      - release: 2.13.0+cpu
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: error
        words: 'AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils'
        gist: 'incorrect out shape after application of ViewMeta sequence: vs'
        needs: [aliased]
        may_need: [other=, particular sizes, sliced]
    triggers:
      - {ops: [getitem, sub], traits: [aliased]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [3, 2], [2, 1], 0)
          sub = torch.ops.aten.sub.Tensor(as_strided, 1)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, sub, [3, 2], [2, 1], 0)
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          as_strided_4 = torch.ops.aten.as_strided.default(as_strided_scatter, [2, 2], [2, 1], 2)
          alias_1 = torch.ops.aten.alias.default(as_strided_4)
          return (alias_1,)
  - title: neg_ then split on arguments that share storage returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [4, 5, 3], values: {recipe: small-integers, seed: 913}}
      setup:
        - x = base[:, 2::3]
        - view = view(base, [-1])
        - view2 = view[41:53]
        - a = view(view2, [4, 1, 3])
      body:
        - neg_(x)
        - y, = split(a, 1, dim=1)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [3, 3, 1]
      compiled: [15, 3, 1]
      breaks: a later view(-1) raises
    first_wrong_stage: aot_eager
    blame: view_replay_for_aliased_outputs (_functorch/_aot_autograd/functional_utils.py)
    cured_by: [setting view_replay_for_aliased_outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: stride
        needs: [aliased]
        may_need: [particular arguments, particular sizes, particular values, size 1, sliced, split_size=,
          strided, varied values]
      - release: 2.13.0+cpu
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: stride
        needs: [aliased]
        may_need: [particular arguments, particular sizes, particular values, size 1, sliced, split_size=,
          split_size=1, strided, varied values]
    triggers:
      - {ops: [split], traits: [aliased, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [4, 1, 3], [15, 9, 1], 6)
          neg = torch.ops.aten.neg.default(as_strided)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, neg, [4, 1, 3], [15, 9, 1], 6)
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          as_strided_4 = torch.ops.aten.as_strided.default(as_strided_scatter, [4, 1, 3], [3, 3, 1], 41)
          slice_1 = torch.ops.aten.slice.Tensor(as_strided_4, 1, 0, 1)
          return (slice_1,)
  - title: 'relu_ then split on arguments that share storage raises AssertionError: incorrect out shape
      after application of ViewMeta sequence: vs'
    kind: error
    severity: bug
    reason: 'AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils.gen_alias_from_base
      < codegen._alias_fn'
    program:
      inputs:
        base: {dtype: float32, shape: [2, 63, 3, 4], values: {recipe: small-integers, seed: 331}}
      setup:
        - x = diagonal(base, 1, -2, -1)
        - view = view(base, [-1])
        - view2 = view[842:1220]
        - a = view(view2, [2, 63, 3])
      body:
        - relu_(x)
        - y1, y2 = split(a, [1, 2], dim=2)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'incorrect out shape after application of ViewMeta sequence: (2, 63, 2, 4) (actual) vs
        (2, 63, 2) (expected)'
      frames: [functional_utils.gen_alias_from_base, codegen._alias_fn]
      exception: AssertionError
      raised_in: gen_alias_from_base (_functorch/_aot_autograd/functional_utils.py)
    first_wrong_stage: aot_eager
    blame: view_replay_for_aliased_outputs (_functorch/_aot_autograd/functional_utils.py)
    cured_by: [setting view_replay_for_aliased_outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: error
        words: 'AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils'
        gist: 'incorrect out shape after application of ViewMeta sequence: vs'
        needs: [aliased]
        may_need: [particular arguments, particular sizes, sliced, split_sizes=, strided]
      - release: 2.13.0+cpu
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: error
        words: 'AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils'
        gist: 'incorrect out shape after application of ViewMeta sequence: vs'
        needs: [aliased]
        may_need: [particular arguments, particular sizes, sliced, split_sizes=, strided]
    triggers:
      - {ops: [relu, split], traits: [aliased, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [2, 63, 3], [756, 12, 5], 1)
          relu = torch.ops.aten.relu.default(as_strided)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, relu, [2, 63, 3], [756, 12, 5], 1)
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          as_strided_4 = torch.ops.aten.as_strided.default(as_strided_scatter, [2, 63, 3], [189, 3, 1], 842)
          slice_1 = torch.ops.aten.slice.Tensor(as_strided_4, 2, 1, 3)
          return (slice_1,)
  - title: clamp_max_ then var_mean then split on arguments that share storage returns a view at the wrong
      offset
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [3], values: [0.0, -1.0, -2.0]}
      setup:
        - a = as_strided(base, [2], [1], 0)
        - x = as_strided(base, [2], [1], 1)
      body:
        - clamp_max_(x, 0.0)
        - y1, y2 = var_mean(a)
        - y3, y4 = split(x, [0, 2])
      outputs: [y4, y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y4
      eager: 1
      compiled: 0
    first_wrong_stage: aot_eager
    blame: view_replay_for_aliased_outputs (_functorch/_aot_autograd/functional_utils.py)
    cured_by: [setting view_replay_for_aliased_outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: stride
        needs: [aliased]
        may_need: [max=, particular arguments, particular sizes, particular values, sliced, split_sizes=,
          varied values]
      - release: 2.13.0+cpu
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: error
        words: 'RuntimeError: split_with_sizes expects split_sizes to sum exactly to N , but got in functional_utils'
        gist: split_with_sizes expects split_sizes to sum exactly to N , but got split_sizes=
        needs: [aliased]
        may_need: [max=, particular arguments, particular sizes, sliced, split_sizes=]
    triggers:
      - {ops: [clamp_max, split, var_mean], traits: [aliased]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [2], [1], 1)
          clamp_max = torch.ops.aten.clamp_max.default(as_strided, 0.0)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, clamp_max, [2], [1], 1)
          as_strided_3 = torch.ops.aten.as_strided.default(as_strided_scatter, [2], [1], 0)
          var_mean = torch.ops.aten.var_mean.correction(as_strided_3)
          getitem_1 = var_mean[1]
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          as_strided_4 = torch.ops.aten.as_strided.default(as_strided_scatter, [2], [1], 1)
          slice_1 = torch.ops.aten.slice.Tensor(as_strided_4, 0, 0, 2)
          return (slice_1, getitem_1)
  - title: 'add then view then rsqrt_ on arguments that share storage raises RuntimeError: shape is invalid
      for input of size'
    kind: error
    severity: bug
    reason: 'RuntimeError: shape is invalid for input of size N in functional_utils.gen_alias_from_base
      < codegen._alias_fn'
    program:
      inputs:
        x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
        base: {dtype: float32, shape: [7], values: [-1.0, 1.0, -2.0, 0.0, -3.0, 2.0, -4.0]}
      setup:
        - a = as_strided(base, [2, 2], [4, 2], 0)
        - b = as_strided(base, [2, 2], [2, 1], 1)
      body:
        - y1 = add(x, a)
        - y2 = view(b, [-1, 2])
        - rsqrt_(y2)
      outputs: [y2, y1]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: shape '[-1, 2]' is invalid for input of size 7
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
        words: 'RuntimeError: shape is invalid for input of size N in functional_utils'
        gist: shape is invalid for input of size N
        needs: [aliased]
        may_need: [particular arguments, particular sizes, size=, size=negative, sliced, strided]
      - release: 2.13.0+cpu
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: error
        words: 'RuntimeError: shape is invalid for input of size N in functional_utils'
        gist: shape is invalid for input of size N
        needs: [aliased]
        may_need: [particular arguments, particular sizes, size=, size=negative, sliced, strided]
    triggers:
      - {ops: [rsqrt, view], traits: [aliased, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [2, 2], [4, 2], 0)
          as_strided_1 = torch.ops.aten.as_strided.default(arg0_1, [2, 2], [2, 1], 1)
          add = torch.ops.aten.add.Tensor(arg1_1, as_strided)
          view = torch.ops.aten.view.default(as_strided_1, [-1, 2])
          rsqrt = torch.ops.aten.rsqrt.default(view)
          view_1 = torch.ops.aten.view.default(rsqrt, [2, 2])
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, view_1, [2, 2], [2, 1], 1)
          as_strided_3 = torch.ops.aten.as_strided.default(as_strided_scatter, [2, 2], [2, 1], 1)
          view_2 = torch.ops.aten.view.default(as_strided_3, [-1, 2])
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          return (view_2, add)
  - title: 'clone then select then setitem on arguments that share storage raises IndexError: Dimension
      out of range'
    kind: error
    severity: bug
    reason: 'IndexError: Dimension out of range in functional_utils.gen_alias_from_base < codegen._alias_fn'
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
      frames: [functional_utils.gen_alias_from_base, codegen._alias_fn]
      exception: IndexError
      raised_in: gen_alias_from_base (_functorch/_aot_autograd/functional_utils.py)
    first_wrong_stage: aot_eager
    blame: view_replay_for_aliased_outputs (_functorch/_aot_autograd/functional_utils.py)
    cured_by: [setting view_replay_for_aliased_outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: error
        words: 'IndexError: Dimension out of range in functional_utils'
        gist: Dimension out of range
        needs: [aliased]
        may_need: [index=, index=negative, particular arguments, particular sizes, size 1, sliced, strided]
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
  - title: clamp_max_ then var_mean then split on arguments that share storage returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [5, 12], values: {recipe: small-integers, seed: 994}}
      setup:
        - view = transpose(base, 1, 0)
        - x = view[1:11:2]
        - view2 = view(base, [-1])
        - view3 = view2[32:57]
        - a = view(view3, [5, 5])
      body:
        - clamp_max_(x, 0.0)
        - y1, y2 = var_mean(a)
        - y3, y4 = split(x, [0, 5], dim=-1)
      outputs: [y4, y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y4
      eager: [2, 12]
      compiled: [12, 1]
    first_wrong_stage: aot_eager
    blame: view_replay_for_aliased_outputs (_functorch/_aot_autograd/functional_utils.py)
    cured_by: [setting view_replay_for_aliased_outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: stride
        needs: [aliased]
        may_need: [max=, particular arguments, particular sizes, particular values, sliced, split_sizes=,
          strided, varied values]
      - release: 2.13.0+cpu
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: error
        words: 'RuntimeError: split_with_sizes expects split_sizes to sum exactly to N , but got in functional_utils'
        gist: split_with_sizes expects split_sizes to sum exactly to N , but got split_sizes=
        needs: [aliased]
        may_need: [max=, particular arguments, particular sizes, sliced, split_sizes=, strided]
    triggers:
      - {ops: [clamp_max, split, var_mean], traits: [aliased, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [5, 5], [2, 12], 1)
          clamp_max = torch.ops.aten.clamp_max.default(as_strided, 0.0)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, clamp_max, [5, 5], [2, 12], 1)
          as_strided_3 = torch.ops.aten.as_strided.default(as_strided_scatter, [5, 5], [5, 1], 32)
          var_mean = torch.ops.aten.var_mean.correction(as_strided_3)
          getitem_1 = var_mean[1]
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          as_strided_4 = torch.ops.aten.as_strided.default(as_strided_scatter, [5, 5], [2, 12], 1)
          slice_1 = torch.ops.aten.slice.Tensor(as_strided_4, -1, 0, 5)
          return (slice_1, getitem_1)
  - title: neg_ then getitem then setitem on arguments that share storage returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [5, 15, 15], values: {recipe: small-integers, seed: 490}}
        a: {dtype: float32, shape: [5, 15, 1], values: {recipe: small-integers, seed: 1}}
      setup:
        - x = transpose(base, 1, 2)
        - view = view(base, [-1])
        - view2 = view[1081:1111]
        - b = view(view2, [2, 15, 1])
      body:
        - neg_(x)
        - y = x[...]
        - a[:-1:2] = b
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [225, 1, 15]
      compiled: [225, 15, 1]
    first_wrong_stage: aot_eager
    blame: view_replay_for_aliased_outputs (_functorch/_aot_autograd/functional_utils.py)
    cured_by: [setting view_replay_for_aliased_outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: stride
        needs: [aliased]
        may_need: [end=, end=negative, particular arguments, particular sizes, particular values, size
            1, sliced, start=, start=0, step=, strided, varied values]
      - release: 2.13.0+cpu
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: stride
        needs: [aliased]
        may_need: [end=, end=negative, particular arguments, particular sizes, particular values, size
            1, sliced, start=, start=0, step=, strided, varied values]
    triggers:
      - {ops: [getitem, setitem], traits: [aliased, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [5, 15, 15], [225, 1, 15], 0)
          neg = torch.ops.aten.neg.default(as_strided)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, neg, [5, 15, 15], [225, 1, 15], 0)
          slice_1 = torch.ops.aten.slice.Tensor(arg1_1, 0, 0, -1, 2)
          as_strided_3 = torch.ops.aten.as_strided.default(as_strided_scatter, [2, 15, 1], [15, 1, 1], 1081)
          copy = torch.ops.aten.copy.default(slice_1, as_strided_3)
          slice_scatter = torch.ops.aten.slice_scatter.default(arg1_1, copy, 0, 0, -1, 2)
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          copy__1 = torch.ops.aten.copy_.default(arg1_1, slice_scatter)
          as_strided_4 = torch.ops.aten.as_strided.default(as_strided_scatter, [5, 15, 15], [225, 1, 15], 0)
          alias_1 = torch.ops.aten.alias.default(as_strided_4)
          return (alias_1,)
  - title: index_copy then tensor_split then neg_ on arguments that share storage returns a view at the
      wrong offset
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [17], values: [3.0, -8.0, -4.0, -1.0, -3.0, -6.0, 7.0, 5.0, -7.0,
            -2.0, 6.0, 2.0, 1.0, 0.0, -9.0, -5.0, 4.0]}
        x: {dtype: float32, shape: [1], values: [0.0]}
        a: {dtype: int64, shape: [5], values: [0, 0, 0, 0, 0]}
      setup:
        - b = base[2::3]
        - view = view(base, [-1])
        - view2 = view[5:6]
        - c = view(view2, [1])
      body:
        - y1 = index_copy(x, -1, a, b)
        - y2, y3 = tensor_split(c, 2)
        - neg_(y3)
      outputs: [y2, y1]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      eager: 5
      compiled: 0
    first_wrong_stage: aot_eager
    blame: view_replay_for_aliased_outputs (_functorch/_aot_autograd/functional_utils.py)
    cured_by: [setting view_replay_for_aliased_outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: stride
        needs: [aliased]
        may_need: [empty, end=, end=1, integer, particular arguments, particular sizes, particular values,
          size 1, sliced, start=, start=0, start=1, strided, varied values]
      - release: 2.13.0+cpu
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: stride
        needs: [aliased]
        may_need: [empty, end=, end=1, integer, particular arguments, particular sizes, particular values,
          size 1, sliced, start=, start=0, start=1, strided, varied values]
    triggers:
      - {ops: [index_copy, tensor_split], traits: [aliased, empty, integer, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          arg2_1 = next(args_iter)
          args_list.clear()
          as_strided = torch.ops.aten.as_strided.default(arg0_1, [5], [3], 2)
          as_strided_1 = torch.ops.aten.as_strided.default(arg0_1, [1], [1], 5)
          index_copy = torch.ops.aten.index_copy.default(arg1_1, -1, arg2_1, as_strided)
          slice_2 = torch.ops.aten.slice.Tensor(as_strided_1, 0, 1, 1)
          neg = torch.ops.aten.neg.default(slice_2)
          as_strided_2 = torch.ops.aten.as_strided.default(arg0_1, [1], [1], 5)
          slice_scatter = torch.ops.aten.slice_scatter.default(as_strided_2, neg, 0, 1, 1)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, slice_scatter, [1], [1], 5)
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          as_strided_4 = torch.ops.aten.as_strided.default(as_strided_scatter, [1], [1], 5)
          slice_4 = torch.ops.aten.slice.Tensor(as_strided_4, 0, 0, 1)
          return (slice_4, index_copy)
  - title: diagonal with offset=-1 then mul_ on arguments that share storage returns a view at the wrong
      offset
    kind: stride
    severity: bug
    program:
      inputs:
        base: {dtype: float32, shape: [31, 31], values: {recipe: small-integers, seed: 248}}
        b: {dtype: float32, shape: [2, 31], values: {recipe: small-integers, seed: 1}}
      setup:
        - x = transpose(base, -2, -1)
        - view = view(base, [-1])
        - view2 = view[854:916]
        - a = view(view2, [2, 31])
      body:
        - y = diagonal(x, dim1=1, dim2=0, offset=-1)
        - mul_(a, b)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: 31
      compiled: 1
    first_wrong_stage: aot_eager
    blame: view_replay_for_aliased_outputs (_functorch/_aot_autograd/functional_utils.py)
    cured_by: [setting view_replay_for_aliased_outputs]
    diagnoses:
      - release: 2.16.0+cu132
        stage: setting
        parts: [view_replay_for_aliased_outputs]
        harm: stride
        needs: [aliased, offset=]
        may_need: [particular arguments, particular sizes, particular values, sliced, strided, varied
            values]
    triggers:
      - {ops: [diagonal, mul], traits: [aliased, strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          as_strided_1 = torch.ops.aten.as_strided.default(arg0_1, [2, 31], [31, 1], 854)
          mul = torch.ops.aten.mul.Tensor(as_strided_1, arg1_1)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, mul, [2, 31], [31, 1], 854)
          copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
          as_strided_3 = torch.ops.aten.as_strided.default(as_strided_scatter, [31, 31], [1, 31], 0)
          diagonal_1 = torch.ops.aten.diagonal.default(as_strided_3, -1, 1, 0)
          return (diagonal_1,)
upstream: https://github.com/pytorch/pytorch/issues/198095
# This join is model-labelled.
same_as:
  - inductor/setting view_replay_for_aliased_outputs
  - 'inductor/setting/view_replay_for_aliased_outputs/AssertionError: incorrect out shape after application of ViewMeta sequence: vs in functional_utils/aliased'
  - 'inductor/setting/view_replay_for_aliased_outputs/IndexError: Dimension out of range in functional_utils/aliased'
  - 'inductor/setting/view_replay_for_aliased_outputs/RuntimeError: The expanded size of the tensor must match the existing size in functional_utils/aliased'
  - 'inductor/setting/view_replay_for_aliased_outputs/RuntimeError: shape is invalid for input of size N in functional_utils/aliased'
  - 'inductor/setting/view_replay_for_aliased_outputs/RuntimeError: split_with_sizes expects split_sizes to sum exactly to N , but got in functional_utils/aliased'
