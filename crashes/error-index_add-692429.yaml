format: 3
title: 'index_add with alpha=2 of a bool tensor raises RuntimeError: Index put requires the source and destination dtypes match'
kind: error
severity: bug
reason: 'RuntimeError: Index put requires the source and destination dtypes match, got T for the destination and T for the source. in runtime_wrappers.__torch_dispatch__ < _compile.inner'
signature: 'inductor/decomposition aten.index_add.default/error/RuntimeError: Index put requires the source and destination dtypes match, got T in runtime_wrappers'
replay: python -m fuzz replay crashes/error-index_add-692429.yaml
program:
  inputs:
    a: {dtype: int64, shape: [1], values: [0]}
    x: {dtype: bool, shape: [1, 1, 1], values: [true]}
    b: {dtype: bool, shape: [1, 1, 1], values: [false]}
  body:
    - y = index_add(x, -3, a, b, alpha=2)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: Index put requires the source and destination dtypes match, got Bool for the destination and
    Long for the source.
  frames: [runtime_wrappers.__torch_dispatch__, _compile.inner]
  exception: RuntimeError
  raised_in: __torch_dispatch__ (_functorch/_aot_autograd/runtime_wrappers.py)
first_wrong_stage: aot_eager_decomp_partition
blame: index_add, in the decomposition of aten.index_add.default (_inductor/decomposition.py:284)
cured_by: [decomposition aten.index_add.default]
diagnoses:
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.index_add]
    harm: error
    words: 'RuntimeError: Index put requires the source and destination dtypes match, got T in runtime_wrappers'
    gist: Index put requires the source and destination dtypes match, got T for the destination and T
      for the source.
    needs: [alpha=, bool]
    may_need: [integer]
triggers:
  - {ops: [index_add], traits: [bool, integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      arg2_1 = next(args_iter)
      args_list.clear()
      mul = torch.ops.aten.mul.Tensor(arg2_1, 2)
      index_put = torch.ops.aten.index_put.default(arg0_1, [arg1_1], mul, True)
      return (index_put,)
also_named:
  - 'inductor/error/RuntimeError: Index put requires the source and destination dtypes match, got T for
    the destination and T for the source. in runtime_wrappers.__torch_dispatch__ < _compile.inner'
other_programs:
  - title: 'index_add with alpha=-1 of a bool tensor raises RuntimeError: Index put requires the source
      and destination dtypes match (triton-interpreter@gfx942, simulated)'
    kind: error
    severity: bug
    reason: 'RuntimeError: Index put requires the source and destination dtypes match, got T for the destination
      and T for the source. in runtime_wrappers.__torch_dispatch__ < _compile.inner'
    program:
      inputs:
        x: {dtype: bool, shape: [1, 1], values: [false]}
        a: {dtype: int64, shape: [1], values: [0]}
        b: {dtype: bool, shape: [1, 1], values: [false]}
      body:
        - y = index_add(x, 1, a, b, alpha=-1)
      outputs: [y]
    compile: {backend: triton-interpreter@gfx942, device: cpu}
    divergence:
      message: Index put requires the source and destination dtypes match, got Bool for the destination
        and Long for the source.
      frames: [runtime_wrappers.__torch_dispatch__, _compile.inner]
      exception: RuntimeError
      raised_in: __torch_dispatch__ (_functorch/_aot_autograd/runtime_wrappers.py)
    first_wrong_stage: aot_eager_decomp_partition
    blame: index_add, in the decomposition of aten.index_add.default (_inductor/decomposition.py:502)
    cured_by: [decomposition aten.index_add.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.index_add]
        harm: error
        words: 'RuntimeError: Index put requires the source and destination dtypes match, got T in runtime_wrappers'
        gist: Index put requires the source and destination dtypes match, got T for the destination and
          T for the source.
        needs: [alpha=, bool]
        may_need: [integer, particular arguments]
    triggers:
      - {ops: [index_add], traits: [bool, integer]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          arg2_1 = next(args_iter)
          args_list.clear()
          mul = torch.ops.aten.mul.Tensor(arg2_1, -1)
          index_put = torch.ops.aten.index_put.default(arg0_1, [None, arg1_1], mul, True)
          return (index_put,)
upstream: null
