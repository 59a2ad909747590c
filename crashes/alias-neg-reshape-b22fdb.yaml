format: 3
title: cumsum_ then neg then reshape of a transposed tensor returns outputs that wrongly share storage
kind: alias
severity: bug
signature: inductor/aot-autograd/feature functionalization/alias/reshape
replay: python -m fuzz replay crashes/alias-neg-reshape-b22fdb.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  setup:
    - x = permute(base, [0, 2, 1])
  body:
    - cumsum_(x, 0)
    - y1 = neg(x)
    - y2 = reshape(y1, [2, -1])
  outputs: [y2, y1]
compile: {backend: inductor, device: cpu}
divergence:
  where: y1
  with: y2
  eager: false
  compiled: true
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
related:
  - alias-unsafe_split_with_sizes-neg-48d70f.yaml
  - stride-rrelu-55b2a4.yaml
  - stride-getitem-neg-01f7fc.yaml
  - stride-neg-cumsum-83f0ad.yaml
  - value-unfold-neg-0ae3bf.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    parts: [functionalization]
    harm: alias
    needs: [strided]
    may_need: [memory_format=, op _unsafe_view, op clone, op cumsum, op neg, op view, particular arguments,
      particular values, size=, varied values]
  - release: 2.13.0+cpu
    stage: aot-autograd
    parts: [functionalization]
    harm: alias
    needs: [strided]
    may_need: [memory_format=, op _unsafe_view, op clone, op cumsum, op neg, op view, particular arguments,
      particular values, size=, varied values]
triggers:
  - {ops: [reshape], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      cumsum = torch.ops.aten.cumsum.default(arg0_1, 0)
      neg = torch.ops.aten.neg.default(cumsum)
      view = torch.ops.aten.view.default(neg, [2, -1])
      copy_ = torch.ops.aten.copy_.default(arg0_1, cumsum)
      return (view, neg)
upstream: null
