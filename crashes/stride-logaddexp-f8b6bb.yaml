format: 3
title: logaddexp of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition/aten.logaddexp/stride/strided
replay: python -m fuzz replay crashes/stride-logaddexp-f8b6bb.yaml
program:
  inputs:
    base: {dtype: float32, shape: [1, 2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2, 2, 2], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
  setup:
    - x = permute(base, [2, 0, 1])
  body:
    - y = logaddexp(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [4, 2, 1]
  compiled: [1, 2, 4]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager_decomp_partition
blame: logaddexp, in the decomposition of aten.logaddexp.default (_refs/__init__.py:1737)
cured_by: [decomposition aten.logaddexp.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.logaddexp]
    harm: stride
    needs: [strided]
    may_need: [particular values, size 1, varied values]
    entry: logaddexp
    lines: {logaddexp: [7, 8, 9, 10, 11, 13, 26]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.logaddexp]
    harm: stride
    needs: [strided]
    may_need: [particular values, size 1, varied values]
    entry: logaddexp
    lines: {logaddexp: [7, 8, 9, 10, 11, 13, 26]}
triggers:
  - {ops: [logaddexp], traits: [strided]}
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
      expand = torch.ops.aten.expand.default(arg0_1, [2, 2, 2])
      ge = torch.ops.aten.ge.Tensor(expand, arg1_1)
      where = torch.ops.aten.where.self(ge, expand, arg1_1)
      where_1 = torch.ops.aten.where.self(ge, arg1_1, expand)
      abs_1 = torch.ops.aten.abs.default(expand)
      ne = torch.ops.aten.ne.Scalar(abs_1, inf)
      eq = torch.ops.aten.eq.Tensor(expand, expand)
      mul = torch.ops.aten.mul.Tensor(eq, ne)
      logical_not = torch.ops.aten.logical_not.default(mul)
      eq_1 = torch.ops.aten.eq.Tensor(expand, arg1_1)
      logical_and = torch.ops.aten.logical_and.default(logical_not, eq_1)
      sub = torch.ops.aten.sub.Tensor(where_1, where)
      exp = torch.ops.aten.exp.default(sub)
      log1p = torch.ops.aten.log1p.default(exp)
      add = torch.ops.aten.add.Tensor(where, log1p)
      where_2 = torch.ops.aten.where.self(logical_and, expand, add)
      return (where_2,)
upstream: null
