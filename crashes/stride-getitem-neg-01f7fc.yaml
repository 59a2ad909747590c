format: 3
title: expand then getitem returns the wrong strides
kind: stride
severity: bug
signature: inductor/aot-autograd/feature functionalization/stride/expand+getitem
replay: python -m fuzz replay crashes/stride-getitem-neg-01f7fc.yaml
program:
  inputs: {}
  body:
    - y1 = full([2, 2, 2], 0, dtype=int8)
    - y2 = expand(y1, [2, 2, 2, 2])
    - y3 = y2[0]
    - neg_(y3)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [0, 4, 2, 1]
  compiled: [8, 4, 2, 1]
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
related:
  - alias-unsafe_split_with_sizes-neg-48d70f.yaml
  - alias-neg-reshape-b22fdb.yaml
  - stride-rrelu-55b2a4.yaml
  - value-unfold-neg-0ae3bf.yaml
  - stride-neg-cumsum-83f0ad.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    parts: [functionalization]
    harm: stride
    needs: [integer]
    may_need: [device=, dtype=, fill_value=, index=, op expand, op full, op neg, op select, particular
        arguments, particular sizes, particular values, pin_memory=False, size=, strided, varied values]
  - release: 2.13.0+cpu
    stage: aot-autograd
    parts: [functionalization]
    harm: stride
    needs: [integer]
    may_need: [device=, dtype=, fill_value=, index=, op expand, op full, op neg, op select, particular
        arguments, particular sizes, particular values, pin_memory=False, size=, strided, varied values]
triggers:
  - {ops: [expand, getitem], traits: [integer, strided]}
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
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      full = torch.ops.aten.full.default([2, 2, 2], 0, dtype = torch.int8, device = device(type='cpu'), pin_memory = False)
      expand = torch.ops.aten.expand.default(full, [2, 2, 2, 2])
      select = torch.ops.aten.select.int(expand, 0, 0)
      neg = torch.ops.aten.neg.default(select)
      expand_1 = torch.ops.aten.expand.default(full, [2, 2, 2, 2])
      select_scatter = torch.ops.aten.select_scatter.default(expand_1, neg, 0, 0)
      sub = torch.ops.aten.sub.Tensor(select_scatter, full)
      sum_1 = torch.ops.aten.sum.dim_IntList(sub, [0], True)
      view = torch.ops.aten.view.default(sum_1, [2, 2, 2])
      add = torch.ops.aten.add.Tensor(full, view)
      expand_3 = torch.ops.aten.expand.default(add, [2, 2, 2, 2])
      _to_copy_1 = torch.ops.aten._to_copy.default(expand_3, dtype = torch.int8, layout = torch.strided)
      return (_to_copy_1,)
also_named:
  - inductor/aot-autograd/stride/expand+getitem/fused,integer,strided
upstream: null
