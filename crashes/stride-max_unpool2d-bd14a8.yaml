format: 3
title: max_unpool2d of a transposed int64 tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition aten.max_unpool2d.default/stride
replay: python -m fuzz replay crashes/stride-max_unpool2d-bd14a8.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 1, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
    a: {dtype: int64, shape: [2, 2, 1, 2], values: [0, 3, 1, 2, 1, 3, 1, 2]}
  setup:
    - x = permute(base, [0, 3, 1, 2])
  body:
    - y = max_unpool2d(x, a, [1, 2])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [8, 1, 8, 2]
  compiled: [8, 4, 4, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: max_unpool2d, in the decomposition of aten.max_unpool2d.default (_decomp/decompositions.py:3254)
cured_by: [decomposition aten.max_unpool2d.default]
diagnoses:
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.max_unpool2d]
    harm: stride
    needs: [strided]
    may_need: [integer, output_size=, particular values, varied values]
    entry: max_unpool2d
    lines: {_max_unpoolnd: [9, 10, 11, 12, 13, 18, 19, 21, 22, 23, 24, 25, 26, 27, 29, 30, 31, 32], _max_unpoolnd/<genexpr>: [
        0], max_unpool2d: [7, 8, 9, 11, 12, 13, 19, 20, 21, 26, 27, 28, 34, 35, 36, 37, 44]}
triggers:
  - {ops: [max_unpool2d], traits: [integer, strided]}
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
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      iota = torch.ops.prims.iota.default(4, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      view = torch.ops.aten.view.default(iota, [2, 2, 1, 1])
      mul = torch.ops.aten.mul.Tensor(view, 4)
      add = torch.ops.aten.add.Tensor(arg1_1, mul)
      view_1 = torch.ops.aten.view.default(add, [-1])
      full = torch.ops.aten.full.default([2, 2, 1, 4], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      view_2 = torch.ops.aten.view.default(full, [-1])
      clone = torch.ops.aten.clone.default(arg0_1, memory_format = torch.contiguous_format)
      view_3 = torch.ops.aten.view.default(clone, [8])
      index_put = torch.ops.aten.index_put.default(view_2, [view_1], view_3)
      view_4 = torch.ops.aten.view.default(index_put, [2, 2, 1, 4])
      return (view_4,)
upstream: null
