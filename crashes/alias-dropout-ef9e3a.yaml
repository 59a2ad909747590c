format: 3
title: dropout with p=0.0 returns a copy, not a view
kind: alias
severity: bug
signature: inductor/decomposition aten.dropout.default/alias
replay: python -m fuzz replay crashes/alias-dropout-ef9e3a.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y = dropout(x, p=0.0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: x
  eager: true
  compiled: false
first_wrong_stage: aot_eager
blame: dropout, in the decomposition of aten.dropout.default (_decomp/decompositions.py:1275)
cured_by: [decomposition aten.dropout.default]
diagnoses:
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.dropout]
    harm: alias
    needs: [particular arguments]
    may_need: [particular values, varied values]
    entry: dropout
    lines: {dropout: [7]}
triggers:
  - {ops: [dropout], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      clone = torch.ops.aten.clone.default(arg0_1)
      return (clone,)
also_named:
  - inductor/aot-autograd/alias/dropout
upstream: null
