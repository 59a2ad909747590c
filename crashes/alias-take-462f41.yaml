format: 3
title: take of a 0-d tensor returns its input, not a copy
kind: alias
severity: bug
signature: inductor/decomposition aten.take.default/alias
replay: python -m fuzz replay crashes/alias-take-462f41.yaml
program:
  inputs:
    a: {dtype: int64, shape: [], values: [0]}
    x: {dtype: float32, shape: [], values: [0.0]}
  body:
    - y = take(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: aot_eager_decomp_partition
blame: take, in the decomposition of aten.take.default (_decomp/decompositions.py:6231)
cured_by: [decomposition aten.take.default]
related:
  - error-randperm-getitem-db56fc.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.take]
    harm: alias
    needs: [0-d]
    may_need: [integer, particular sizes, particular values, varied values]
    entry: take
    lines: {take: [3, 4]}
triggers:
  - {ops: [take], traits: [integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      view = torch.ops.aten.view.default(arg0_1, [-1])
      _local_scalar_dense = torch.ops.aten._local_scalar_dense.default(arg1_1)
      select = torch.ops.aten.select.int(view, 0, _local_scalar_dense)
      return (select,)
also_named:
  - inductor/decomposition/alias/take
upstream: null
