format: 3
title: 'index_select then index_fill_ on arguments that share storage with freezing in a module under no_grad raises AssertionError: Broadcast failed in ExpandView on dimension'
kind: error
severity: bug
reason: 'AssertionError: Broadcast failed in ExpandView on dimension N in ir._normalize_size < ir.create'
signature: 'inductor/error/AssertionError: Broadcast failed in ExpandView on dimension N in ir'
replay: python -m fuzz replay crashes/error-index_select-index_fill-698ba9.yaml
program:
  inputs:
    a: {dtype: int64, shape: [1], held: buffer, values: [1]}
    c: {dtype: int64, shape: [2], held: parameter, values: [-1, 0]}
    base: {dtype: float32, shape: [3, 2], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
  setup:
    - x = base[...]
    - b = base[1:]
  around:
    - no_grad()
  body:
    - y = index_select(x, 0, a)
    - index_fill_(b, 1, c, -1.0)
  outputs: [y]
compile: {backend: inductor, device: cpu, options: {freezing: true}}
divergence:
  message: Broadcast failed in ExpandView([2, 2], [2, 1]) on dimension 1
  frames: [ir._normalize_size, ir.create]
  exception: AssertionError
  raised_in: _normalize_size (_inductor/ir.py)
first_wrong_stage: inductor
blame: raised in _normalize_size (_inductor/ir.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'AssertionError: Broadcast failed in ExpandView on dimension N in ir'
    gist: Broadcast failed in ExpandView on dimension N
    needs: [aliased, freezing, module, under-no_grad]
    may_need: [integer, particular arguments, particular sizes, size 1, sliced, value=]
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'AssertionError: Broadcast failed in ExpandView on dimension N in ir'
    gist: Broadcast failed in ExpandView on dimension N
    needs: [aliased, freezing, module, under-no_grad]
    may_need: [integer, particular arguments, particular sizes, size 1, sliced, value=]
triggers:
  - {ops: [index_fill, index_select], traits: [aliased, freezing, integer, module, under-no_grad]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg2_1):
      arg1_1 = self._frozen_param0
      as_strided = torch.ops.aten.as_strided.default(arg0_1, [3, 2], [2, 1], 0)
      as_strided_1 = torch.ops.aten.as_strided.default(arg0_1, [2, 2], [2, 1], 2)
      index = torch.ops.aten.index.Tensor(as_strided, [arg2_1])
      scalar_tensor = torch.ops.aten.scalar_tensor.default(-1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      expand = torch.ops.aten.expand.default(scalar_tensor, [2, 2])
      index_put = torch.ops.aten.index_put.default(as_strided_1, [None, arg1_1], expand)
      as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, index_put, [2, 2], [2, 1], 2)
      copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
      return (index,)
upstream: null
