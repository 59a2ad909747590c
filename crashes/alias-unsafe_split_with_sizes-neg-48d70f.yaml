format: 3
title: unsafe_split_with_sizes then neg_ returns a copy, not a view
kind: alias
severity: bug
signature: inductor/aot-autograd/feature functionalization/alias/unsafe_split
replay: python -m fuzz replay crashes/alias-unsafe_split_with_sizes-neg-48d70f.yaml
program:
  inputs:
    x: {dtype: float32, shape: [4, 4], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0, 0.0,
        5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
  body:
    - y1, y2 = unsafe_split_with_sizes(x, [3, 1], 0)
    - neg_(y2)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  with: x
  eager: true
  compiled: false
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
related:
  - alias-neg-reshape-b22fdb.yaml
  - stride-getitem-neg-01f7fc.yaml
  - stride-rrelu-55b2a4.yaml
  - value-unfold-neg-0ae3bf.yaml
  - stride-neg-cumsum-83f0ad.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    parts: [functionalization]
    harm: alias
    may_need: [op neg, op split_with_sizes, op unsafe_split_with_sizes, particular arguments, particular
        sizes, particular values, size 1, sliced, split_sizes=, varied values]
  - release: 2.13.0+cpu
    stage: aot-autograd
    parts: [functionalization]
    harm: alias
    may_need: [op neg, op split_with_sizes, op unsafe_split_with_sizes, particular arguments, particular
        sizes, particular values, size 1, sliced, split_sizes=, varied values]
triggers:
  - {ops: [unsafe_split_with_sizes], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      unsafe_split_with_sizes = torch.ops.aten.unsafe_split_with_sizes.default(arg0_1, [3, 1])
      getitem_1 = unsafe_split_with_sizes[1]
      neg = torch.ops.aten.neg.default(getitem_1)
      return (neg,)
also_named:
  - inductor/aot-autograd/feature functionalization/alias/unsafe_split_with_sizes
upstream: null
