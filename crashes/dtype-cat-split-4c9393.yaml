format: 3
title: cat then split of an int64 tensor returns dtype int64, not float32
kind: dtype
severity: bug
signature: inductor/pattern cat_splitwithsizes_replace
replay: python -m fuzz replay crashes/dtype-cat-split-4c9393.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: int64, shape: [1], values: [0]}
  body:
    - y1 = cat([x, a], 0)
    - y2, y3 = split(y1, [1, 1], 0)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  eager: float32
  compiled: int64
first_wrong_stage: inductor
blame: cat_splitwithsizes_replace (_inductor/fx_passes/post_grad.py:2675)
cured_by: [pattern cat_splitwithsizes_replace]
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [cat_splitwithsizes_replace]
    harm: result
    needs: [integer]
    may_need: [particular arguments, particular values, split_sizes=, varied values]
    entry: cat_splitwithsizes_replace
    lines: {cat_splitwithsizes_replace: [17]}
triggers:
  - {ops: [cat, split], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      cat = torch.ops.aten.cat.default([arg0_1, arg1_1])
      split_with_sizes = torch.ops.aten.split_with_sizes.default(cat, [1, 1])
      getitem_1 = split_with_sizes[1]
      return (getitem_1,)
upstream: null
