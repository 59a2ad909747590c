format: 3
title: cat of an empty int64 tensor returns dtype int64, not float32
kind: dtype
severity: bug
signature: inductor/decomposition aten.cat.default/dtype
replay: python -m fuzz replay crashes/dtype-cat-946128.yaml
program:
  inputs:
    x: {dtype: float32, shape: [0], values: []}
    a: {dtype: int64, shape: [1], values: [0]}
    b: {dtype: int64, shape: [1], values: [1]}
  body:
    - y = cat([x, a, b])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: float32
  compiled: int64
first_wrong_stage: aot_eager_decomp_partition
blame: cat, in the decomposition of aten.cat.default (_inductor/decomposition.py:519)
cured_by: [decomposition aten.cat.default]
related:
  - stride-cat-34973b.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.cat]
    harm: result
    needs: [empty, integer]
    may_need: [particular values, varied values]
    entry: cat
    lines: {cat: [46], cat/non_empty_tensor: [18]}
triggers:
  - {ops: [cat], traits: [empty, integer]}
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
      arg2_1 = next(args_iter)
      args_list.clear()
      cat = torch.ops.aten.cat.default([arg1_1, arg2_1])
      return (cat,)
also_named:
  - inductor/decomposition/dtype/cat
upstream: null
