format: 3
title: 'neg_ then as_strided then add of a 0-d tensor raises NotImplementedError: as_strided requires elements but holds only'
kind: error
severity: bug
reason: 'NotImplementedError: as_strided requires N elements but X holds only N. This happens when a tensor aliasing a larger storage is rea in lowering.as_strided < lowering.wrapped'
signature: inductor/cpp/value/as_strided/fused
replay: python -m fuzz replay crashes/error-as_strided-copy-05b9a6.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2], values: [-2.0, -1.0]}
    a: {dtype: float32, shape: [1], values: [0.0]}
  setup:
    - view = view(base, [-1])
    - view2 = view[1:2]
    - x = view(view2, [])
  body:
    - neg_(x)
    - y1 = as_strided(x, [1, 1, 1], [0, 0, 0], 1)
    - y2 = add(a, y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: as_strided([1, 1, 1], [0, 0, 0], 1) requires 2 elements but buf0 holds only 1. This happens
    when a tensor aliasing a larger storage is realized as its own buffer; clone the base and re-derive
    the view instead.
  frames: [lowering.as_strided, lowering.wrapped]
  exception: NotImplementedError
  raised_in: as_strided (_inductor/lowering.py)
first_wrong_stage: inductor
blame: raised in as_strided (_inductor/lowering.py)
cured_by: [lowering aten.as_strided.default]
related:
  - mutation-custom_op-add-00454d.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [aten.as_strided]
    harm: error
    words: 'NotImplementedError: as_strided requires N elements but N holds only N. This happens in lowering'
    gist: as_strided requires N elements but N holds only N. This happens when a tensor aliasing a larger
      storage is realized as its own buffer; clone the base and re-derive the view instead.
    needs: [storage_offset=]
    may_need: [0-d, particular arguments, size=, sliced, storage_offset=1, stride=]
  - release: 2.13.0+cpu
    stage: cpp
    harm: result
    needs: [op as_strided, storage_offset=]
    may_need: [0-d, op add, op neg, particular arguments, size 1, size=, sliced, storage_offset=1, stride=]
    lines: {CppOverrides.neg: [2], CppScheduling._why_fuse_nodes: [5], CppScheduling.get_fusion_pair_priority: [
        1, 5]}
triggers:
  - {ops: [as_strided], traits: []}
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
  def forward(self, arg0_1, arg1_1):
      neg = torch.ops.aten.neg.default(arg0_1)
      as_strided_1 = torch.ops.aten.as_strided.default(neg, [1, 1, 1], [0, 0, 0], 1)
      add = torch.ops.aten.add.Tensor(arg1_1, as_strided_1)
      copy_ = torch.ops.aten.copy_.default(arg0_1, neg)
      return (add,)
also_named:
  - 'inductor/aot-autograd/RuntimeError: setStorage: sizes , strides , storage offset N, and itemsize
    N in runtime_wrappers/complex,storage_offset='
  - 'inductor/error/NotImplementedError: as_strided requires N elements but X holds only N. This happens
    in lowering'
other_programs:
  - title: 'as_strided then copy_ of a 0-d tensor raises NotImplementedError: as_strided requires elements
      but holds only'
    kind: error
    severity: bug
    reason: 'NotImplementedError: as_strided requires N elements but X holds only N. This happens when
      a tensor aliasing a larger storage is rea in lowering.as_strided < lowering.wrapped'
    program:
      inputs:
        base: {dtype: float32, shape: [2], values: [-2.0, -1.0]}
        a: {dtype: float32, shape: [], values: [0.0]}
      setup:
        - x = select(base, 0, 1)
      body:
        - y = as_strided(x, [1, 1, 1], [0, 0, 0], 1)
        - copy_(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: as_strided([1, 1, 1], [0, 0, 0], 1) requires 2 elements but buf1 holds only 1. This happens
        when a tensor aliasing a larger storage is realized as its own buffer; clone the base and re-derive
        the view instead.
      frames: [lowering.as_strided, lowering.wrapped]
      exception: NotImplementedError
      raised_in: as_strided (_inductor/lowering.py)
    first_wrong_stage: inductor
    blame: raised in as_strided (_inductor/lowering.py)
    cured_by: [lowering aten.as_strided.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: cpp
        parts: [aten.as_strided]
        harm: error
        words: 'NotImplementedError: as_strided requires N elements but N holds only N. This happens in
          lowering'
        gist: as_strided requires N elements but N holds only N. This happens when a tensor aliasing a
          larger storage is realized as its own buffer; clone the base and re-derive the view instead.
        needs: [storage_offset=]
        may_need: [0-d, particular arguments, particular sizes, size=, sliced, storage_offset=1, stride=]
    triggers:
      - {ops: [as_strided], traits: []}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          copy = torch.ops.aten.copy.default(arg0_1, arg1_1)
          copy_ = torch.ops.aten.copy_.default(arg0_1, copy)
          as_strided_1 = torch.ops.aten.as_strided.default(copy, [1, 1, 1], [0, 0, 0], 1)
          return (as_strided_1,)
  - title: 'as_strided then neg_ of a complex64 tensor raises RuntimeError: setStorage: sizes , strides
      , storage offset'
    kind: error
    severity: bug
    reason: 'RuntimeError: setStorage: sizes , strides , storage offset N, and itemsize N requiring a
      storage size of N are out of bounds in runtime_wrappers.__torch_dispatch__ < _compile.inner'
    program:
      inputs:
        base: {dtype: complex64, shape: [2], values: [-2j, -1+1j]}
      setup:
        - x = select(base, 0, 1)
      body:
        - y = as_strided(x, [1], [0], 1)
        - neg_(x)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: 'setStorage: sizes [1], strides [0], storage offset 1, and itemsize 8 requiring a storage
        size of 16 are out of bounds for storage of size 8'
      frames: [runtime_wrappers.__torch_dispatch__, _compile.inner]
      exception: RuntimeError
      raised_in: __torch_dispatch__ (_functorch/_aot_autograd/runtime_wrappers.py)
    first_wrong_stage: aot_eager
    blame: raised in __torch_dispatch__ (_functorch/_aot_autograd/runtime_wrappers.py)
    cured_by: [feature functionalization]
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: setStorage: sizes , strides , storage offset N, and itemsize N in runtime_wrappers'
        gist: 'setStorage: sizes , strides , storage offset N, and itemsize N requiring a storage size
          of N are out of bounds for storage of size N'
        needs: [complex, storage_offset=]
        may_need: [0-d, particular arguments, particular sizes, size=, sliced, storage_offset=1, stride=]
    triggers:
      - {ops: [as_strided], traits: [complex]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          args_list.clear()
          neg = torch.ops.aten.neg.default(arg0_1)
          copy_ = torch.ops.aten.copy_.default(arg0_1, neg)
          as_strided_1 = torch.ops.aten.as_strided.default(neg, [1], [0], 1)
          return (as_strided_1,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/aot-autograd/RuntimeError: setStorage: sizes , strides , storage offset N, and itemsize
    N in runtime_wrappers/complex,storage_offset=']
