format: 3
title: block_diag of an int64 tensor returns dtype int64, not int8
kind: dtype
severity: bug
signature: inductor/decomposition aten.block_diag.default/dtype
replay: python -m fuzz replay crashes/dtype-block_diag-ba4153.yaml
program:
  inputs:
    a: {dtype: int64, shape: [], values: [0]}
    x: {dtype: int8, shape: [1], values: [0]}
  body:
    - y = block_diag(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: int8
  compiled: int64
first_wrong_stage: aot_eager_decomp_partition
blame: _block_diag_iterable, in the decomposition of aten.block_diag.default (_refs/__init__.py:5008)
cured_by: [decomposition aten.block_diag.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.block_diag]
    harm: result
    needs: [0-d, integer]
    may_need: [particular values, varied values]
    entry: _block_diag_iterable
    lines: {_block_diag_iterable: [6, 7, 10, 11, 13, 15, 16, 17, 18, 19, 22, 23, 24, 27, 28, 29, 30, 32,
        33, 35], _block_diag_iterable/<genexpr>: [0], _block_diag_iterable/<listcomp>: [0, 1], _reshape_view_helper: [
        13, 14, 15, 19, 20, 23]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.block_diag]
    harm: result
    needs: [0-d, integer]
    may_need: [particular values, varied values]
    entry: _block_diag_iterable
    lines: {_block_diag_iterable: [6, 7, 10, 11, 13, 15, 16, 17, 18, 19, 22, 23, 24, 27, 28, 29, 30, 32,
        33, 35], _block_diag_iterable/<genexpr>: [0], _block_diag_iterable/<listcomp>: [0, 1], _reshape_view_helper: [
        13, 14, 15, 19, 20, 23]}
triggers:
  - {ops: [block_diag], traits: [integer]}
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
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      view = torch.ops.aten.view.default(arg0_1, [1, -1])
      view_1 = torch.ops.aten.view.default(arg1_1, [1, -1])
      full_1 = torch.ops.aten.full.default([1, 1], 0, dtype = torch.int8, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      cat = torch.ops.aten.cat.default([view, full_1], 1)
      full_2 = torch.ops.aten.full.default([1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      cat_1 = torch.ops.aten.cat.default([full_2, view_1], 1)
      cat_2 = torch.ops.aten.cat.default([cat, cat_1])
      return (cat_2,)
upstream: null
