format: 3
title: 'take of a transposed tensor raises NotImplementedError: View'
kind: error
severity: bug
reason: 'NotImplementedError: View in ir.get_stride < ir.get_stride'
signature: 'inductor/lowering aten.select.int/error/NotImplementedError: View in ir'
replay: python -m fuzz replay crashes/error-take-dd3fc2.yaml
program:
  inputs:
    a: {dtype: int64, shape: [], values: [0]}
    base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = take(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: View
  frames: [ir.get_stride, ir.get_stride]
  exception: NotImplementedError
  raised_in: get_stride (_inductor/ir.py)
first_wrong_stage: inductor
blame: raised in get_stride (_inductor/ir.py)
cured_by: [lowering aten.select.int]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [aten.select]
    harm: error
    words: 'NotImplementedError: View in ir'
    gist: View
    may_need: [index=, index=0]
triggers:
  - {ops: [take], traits: [integer, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      clone = torch.ops.aten.clone.default(arg0_1, memory_format = torch.contiguous_format)
      view = torch.ops.aten.view.default(clone, [4])
      _local_scalar_dense = torch.ops.aten._local_scalar_dense.default(arg1_1)
      select = torch.ops.aten.select.int(view, 0, _local_scalar_dense)
      return (select,)
also_named:
  - 'inductor/error/NotImplementedError: View in ir'
  - 'inductor/error/unsupported: NotImplementedError: View'
upstream: null
