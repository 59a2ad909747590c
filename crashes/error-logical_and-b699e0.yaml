format: 3
title: 'logical_and_ of a strided tensor raises RuntimeError: a view of a leaf Variable that requires grad is being used in an in-place operation'
kind: error
severity: bug
reason: 'RuntimeError: a view of a leaf Variable that requires grad is being used in an in-place operation. in codegen._apply_mutations < codegen._runtime_wrapper'
signature: 'inductor/aot-autograd/RuntimeError: a view of a leaf Variable that requires grad is being in codegen'
replay: python -m fuzz replay crashes/error-logical_and-b699e0.yaml
program:
  inputs:
    base: {dtype: float32, shape: [4], requires_grad: true, values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
  setup:
    - x = base[..., ::2]
  body:
    - logical_and_(x, a)
  outputs: [x]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  message: a view of a leaf Variable that requires grad is being used in an in-place operation.
  frames: [codegen._apply_mutations, codegen._runtime_wrapper]
  exception: RuntimeError
  raised_in: _apply_mutations (_functorch/_aot_autograd/codegen.py:codegen(mutation_epilogue))
first_wrong_stage: aot_eager
blame: raised in _apply_mutations (_functorch/_aot_autograd/codegen.py:codegen(mutation_epilogue))
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: a view of a leaf Variable that requires grad is being in codegen'
    gist: a view of a leaf Variable that requires grad is being used in an in-place operation.
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=0, fill_value=1, layout=, memory_format=,
      pin_memory=False, size=, 'size=[]', storage_offset=, storage_offset=0, stride=, strided]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: error
    words: 'RuntimeError: a view of a leaf Variable that requires grad is being in subclass_codegen'
    gist: a view of a leaf Variable that requires grad is being used in an in-place operation.
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=0, fill_value=1, layout=, memory_format=,
      pin_memory=False, size=, 'size=[]', storage_offset=, storage_offset=0, stride=, strided]
triggers:
  - {ops: [logical_and], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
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
      primals_1 = next(args_iter)
      primals_2 = next(args_iter)
      args_list.clear()
      clone = torch.ops.aten.clone.default(primals_1)
      logical_and = torch.ops.aten.logical_and.default(clone, primals_2)
      _to_copy = torch.ops.aten._to_copy.default(logical_and, dtype = torch.float32, layout = torch.strided)
      return (_to_copy,)
also_named:
  - 'inductor/aot-autograd/RuntimeError: a leaf Variable that requires grad is being used in an in codegen/aliased,graph-breaks'
  - 'inductor/error/RuntimeError: a view of a leaf Variable that requires grad is being in runtime_wrappers'
  - 'inductor/error/RuntimeError: a view of a leaf Variable that requires grad is being in subclass_codegen'
other_programs:
  - title: 'uncompiled with getitem and logical_and_ on arguments that share storage raises RuntimeError:
      a leaf Variable that requires grad is being used in an in-place operation (triton-interpreter@sm90,
      simulated)'
    kind: error
    severity: bug
    reason: 'RuntimeError: a leaf Variable that requires grad is being used in an in-place operation.
      in codegen._apply_mutations < codegen._runtime_wrapper'
    program:
      inputs:
        base: {dtype: float32, shape: [6], requires_grad: true, values: [0.0, 2.0, -3.0, 1.0, -1.0, -2.0]}
      setup:
        - view = base[2:5]
        - x = select(view, 0, 0)
        - view2 = view(base, [-1])
        - view3 = view2[5:6]
        - a = view(view3, [])
      body:
        - step: y4 = uncompiled(x)
          regions:
            - parameters: [y1]
              body:
                - y2 = y1[...]
                - y3 = y2[...]
              outputs: [y3]
        - y5 = add(y4, x)
        - logical_and_(a, a)
      outputs: [a]
      backward: true
    compile: {backend: triton-interpreter@sm90, device: cpu, fullgraph: false}
    divergence:
      message: a leaf Variable that requires grad is being used in an in-place operation.
      frames: [codegen._apply_mutations, codegen._runtime_wrapper]
      exception: RuntimeError
      raised_in: _apply_mutations (_functorch/_aot_autograd/codegen.py:codegen(mutation_epilogue))
    first_wrong_stage: aot_eager
    blame: raised in _apply_mutations (_functorch/_aot_autograd/codegen.py:codegen(mutation_epilogue))
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: error
        words: 'RuntimeError: a leaf Variable that requires grad is being used in an in codegen'
        gist: a leaf Variable that requires grad is being used in an in-place operation.
        needs: [aliased, graph-breaks]
        may_need: [0-d, particular sizes, sliced]
    triggers:
      - {ops: [getitem, logical_and, uncompiled], traits: [aliased, backward, graph-breaks]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          primals_1 = next(args_iter)
          args_list.clear()
          clone = torch.ops.aten.clone.default(primals_1)
          as_strided_2 = torch.ops.aten.as_strided.default(clone, [], [], 5)
          logical_and = torch.ops.aten.logical_and.default(as_strided_2, as_strided_2)
          _to_copy = torch.ops.aten._to_copy.default(logical_and, dtype = torch.float32, layout = torch.strided)
          as_strided_scatter = torch.ops.aten.as_strided_scatter.default(clone, _to_copy, [], [], 5)
          return (as_strided_scatter,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/aot-autograd/RuntimeError: a leaf Variable that requires grad is being used in an
    in codegen/aliased,graph-breaks']
