format: 2
title: 'as_strided then copy_ of a 0-d tensor raises NotImplementedError: as_strided requires elements...'
kind: error
severity: bug
reason: 'NotImplementedError: as_strided requires N elements but X holds only N. This happens when a tensor aliasing a larger storage is rea in lowering.as_strided < lowering.wrapped'
signature: 'inductor/error/NotImplementedError: as_strided requires N elements but X holds only N. This happens in lowering'
replay: python -m fuzz replay crashes/error-as_strided-copy-05b9a6.yaml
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
  frames: [lowering.as_strided, lowering.wrapped]
  exception: NotImplementedError
  message: as_strided([1, 1, 1], [0, 0, 0], 1) requires 2 elements but buf1 holds only 1. This happens
    when a tensor aliasing a larger storage is realized as its own buffer; clone the base and re-derive
    the view instead.
  raised_in: as_strided (_inductor/lowering.py)
first_wrong_stage: inductor
blame: raised in as_strided (_inductor/lowering.py)
triggers:
  - {ops: [as_strided], traits: [fused]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      copy = torch.ops.aten.copy.default(arg0_1, arg1_1)
      copy_ = torch.ops.aten.copy_.default(arg0_1, copy)
      as_strided_1 = torch.ops.aten.as_strided.default(copy, [1, 1, 1], [0, 0, 0], 1)
      return (as_strided_1,)
upstream: null
