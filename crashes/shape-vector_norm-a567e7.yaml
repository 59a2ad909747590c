format: 3
title: vector_norm returns shape [1, 1, 1], not [1, 1]
kind: shape
severity: bug
signature: inductor/decomposition aten.linalg_vector_norm.default/shape
replay: python -m fuzz replay crashes/shape-vector_norm-a567e7.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 1], values: [-1.0]}
  body:
    - y = vector_norm(x, dim=-1)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 1]
  compiled: [1, 1, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: vector_norm, in the decomposition of aten.linalg_vector_norm.default (_refs/linalg/__init__.py:187)
cured_by: [decomposition aten.linalg_vector_norm.default]
related:
  - error-renorm-f61610.yaml
diagnoses:
  - release: 2.11.0+cu130
    stage: decomposition
    parts: [aten.linalg_vector_norm]
    harm: result
    needs: [dim=negative, size 1]
    may_need: [particular arguments, particular sizes, particular values, varied values]
    entry: vector_norm
    lines: {vector_norm: [57, 58], vector_norm/<listcomp>: [0]}
triggers:
  - {ops: [vector_norm], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    fixed: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      abs_1 = torch.ops.aten.abs.default(arg0_1)
      view = torch.ops.aten.view.default(abs_1, [1, 1, 1])
      return (view,)
upstream: null
