format: 3
title: 'getitem of a uint8 tensor with freezing in a module under no_grad raises AssertionError: failed OrderedSet >= OrderedSet'
kind: error
severity: bug
reason: 'AssertionError: failed OrderedSet >= OrderedSet in graph.run_node < interpreter.run'
signature: 'inductor/error/AssertionError: failed OrderedSet >= OrderedSet in graph'
replay: python -m fuzz replay crashes/error-getitem-c21e14.yaml
program:
  inputs:
    a: {dtype: uint8, shape: [1, 1], held: parameter, values: [1]}
    x: {dtype: float32, shape: [1, 1], values: [0.0]}
  around:
    - no_grad()
  body:
    - y = x[a]
  outputs: [y]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  message: failed OrderedSet([]) >= OrderedSet([u0]) (inductor >= fx)
  frames: [graph.run_node, interpreter.run]
  exception: AssertionError
  raised_in: run_node (_inductor/graph.py)
first_wrong_stage: inductor
blame: meta_index_Tensor, in the meta function of aten.index.Tensor (_meta_registrations.py:4174)
cured_by: [meta aten.index.Tensor]
related:
  - stride-getitem-30a40f.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: meta
    parts: [aten.index]
    harm: error
    words: 'AssertionError: failed OrderedSet >= OrderedSet in graph'
    gist: failed OrderedSet >= OrderedSet
    needs: [freezing, module, under-no_grad]
    may_need: [integer]
  - release: 2.13.0+cpu
    stage: meta
    parts: [aten.index]
    harm: error
    words: 'RuntimeError: tensors used as indices must be long, int, byte or bool in _meta_registrations'
    gist: tensors used as indices must be long, int, byte or bool tensors
    needs: [freezing, module, under-no_grad]
    may_need: [integer]
triggers:
  - {ops: [getitem], traits: [freezing, integer, module, under-no_grad]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg1_1):
      arg0_1 = self._frozen_param0
      index = torch.ops.aten.index.Tensor(arg1_1, [arg0_1])
      sym_size_int = torch.ops.aten.sym_size.int(index, 0)
      ge = sym_size_int >= 0
      _assert_scalar = torch.ops.aten._assert_scalar.default(ge, "Runtime assertion failed for expression u0 >= 0 on node 'ge'")
      le = sym_size_int <= 1
      _assert_scalar_1 = torch.ops.aten._assert_scalar.default(le, "Runtime assertion failed for expression u0 <= 1 on node 'le'")
      return (index,)
also_named:
  - 'inductor/meta/aten.nonzero/AssertionError: failed OrderedSet >= OrderedSet in graph/freezing,module,under-no_grad'
other_programs:
  - title: 'nonzero with freezing in a module under no_grad raises AssertionError: failed OrderedSet >=
      OrderedSet'
    kind: error
    severity: bug
    reason: 'AssertionError: failed OrderedSet >= OrderedSet in graph.run_node < interpreter.run'
    program:
      inputs:
        x: {dtype: float32, shape: [1], held: parameter, values: [-1.0]}
      around:
        - no_grad()
      body:
        - y = nonzero(x)
      outputs: [y]
    compile: {backend: inductor, device: cpu, options: {freezing: true}}
    divergence:
      message: failed OrderedSet([]) >= OrderedSet([u0]) (inductor >= fx)
      frames: [graph.run_node, interpreter.run]
      exception: AssertionError
      raised_in: run_node (_inductor/graph.py)
    first_wrong_stage: inductor
    blame: nonzero, in the meta function of aten.nonzero.default (_meta_registrations.py)
    cured_by: [meta aten.nonzero.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: meta
        parts: [aten.nonzero]
        harm: error
        words: 'AssertionError: failed OrderedSet >= OrderedSet in graph'
        gist: failed OrderedSet >= OrderedSet
        needs: [freezing, module, under-no_grad]
    triggers:
      - {ops: [nonzero], traits: [freezing, module, under-no_grad]}
    generated: |-
      def forward(self):
          nonzero = self._frozen_param1
          sym_size_int = torch.ops.aten.sym_size.int(nonzero, 0)
          ge = sym_size_int >= 0
          _assert_scalar = torch.ops.aten._assert_scalar.default(ge, "Runtime assertion failed for expression u0 >= 0 on node 'ge'")
          le = sym_size_int <= 1
          _assert_scalar_1 = torch.ops.aten._assert_scalar.default(le, "Runtime assertion failed for expression u0 <= 1 on node 'le'")
          return (nonzero,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/meta/aten.nonzero/AssertionError: failed OrderedSet >= OrderedSet in graph/freezing,module,under-no_grad']
