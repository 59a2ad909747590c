format: 3
title: logaddexp2 of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition/aten.logaddexp2/stride/strided
replay: python -m fuzz replay crashes/stride-logaddexp2-d44a4d.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [1.0]}
    base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - a = permute(base, [1, 0])
  body:
    - y = logaddexp2(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: logaddexp2, in the decomposition of aten.logaddexp2.default (_refs/__init__.py:1757)
cured_by: [decomposition aten.logaddexp2.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.logaddexp2]
    harm: stride
    needs: [strided]
    may_need: [particular values, size 1, varied values]
    entry: logaddexp2
    lines: {logaddexp2: [6, 7, 8, 11, 12, 13, 14, 15, 16, 17]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.logaddexp2]
    harm: stride
    needs: [strided]
    may_need: [particular values, size 1, varied values]
    entry: logaddexp2
    lines: {logaddexp2: [6, 7, 8, 11, 12, 13, 14, 15, 16, 17]}
triggers:
  - {ops: [logaddexp2], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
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
      expand = torch.ops.aten.expand.default(arg0_1, [2, 2])
      ge = torch.ops.aten.ge.Tensor(expand, arg1_1)
      where = torch.ops.aten.where.self(ge, expand, arg1_1)
      where_1 = torch.ops.aten.where.self(ge, arg1_1, expand)
      isinf = torch.ops.aten.isinf.default(expand)
      eq = torch.ops.aten.eq.Tensor(expand, arg1_1)
      logical_and = torch.ops.aten.logical_and.default(isinf, eq)
      sub = torch.ops.aten.sub.Tensor(where_1, where)
      exp2 = torch.ops.aten.exp2.default(sub)
      log1p = torch.ops.aten.log1p.default(exp2)
      mul = torch.ops.aten.mul.Tensor(log1p, 1.4426950408889634)
      add = torch.ops.aten.add.Tensor(where, mul)
      where_2 = torch.ops.aten.where.self(logical_and, expand, add)
      return (where_2,)
upstream: null
