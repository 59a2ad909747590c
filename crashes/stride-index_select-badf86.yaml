format: 3
title: index_select returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition aten.index_select.default/stride
replay: python -m fuzz replay crashes/stride-index_select-badf86.yaml
program:
  inputs:
    base: {dtype: float32, shape: [16, 1, 21, 16], values: {recipe: small-integers, seed: 891}}
    a: {dtype: int64, shape: [2], values: [0, 0]}
  setup:
    - view = base[:, :, 3::3]
    - x = contiguous(view, memory_format=channels_last)
  body:
    - y = index_select(x, 1, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [192, 96, 16, 1]
  compiled: [192, 1, 32, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager_decomp_partition
blame: index_select, in the decomposition of aten.index_select.default (_refs/__init__.py:4391)
cured_by: [decomposition aten.index_select.default]
diagnoses:
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.index_select]
    harm: stride
    needs: [particular arguments, particular sizes]
    may_need: [integer, particular values, varied values]
    entry: index_select
    lines: {index_select: [3, 4, 5, 6, 8, 10, 15, 16]}
triggers:
  - {ops: [index_select], traits: [integer]}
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
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      index = torch.ops.aten.index.Tensor(arg0_1, [None, arg1_1])
      clone = torch.ops.aten.clone.default(index, memory_format = torch.channels_last)
      return (clone,)
also_named:
  - inductor/decomposition/stride/index_select
upstream: null
