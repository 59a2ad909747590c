format: 2
title: 'tensor getitem of a uint8 tensor with freezing in a module raises AssertionError: failed...'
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
  frames: [graph.run_node, interpreter.run]
  exception: AssertionError
  message: failed OrderedSet([]) >= OrderedSet([u0]) (inductor >= fx)
  raised_in: run_node (_inductor/graph.py)
first_wrong_stage: inductor
blame: raised in run_node (_inductor/graph.py)
triggers:
  - {ops: ['getitem:tensor'], traits: [freezing, module, under-no_grad]}
seen:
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
upstream: null
