format: 3
title: unfold then neg_ returns 0, not -3
kind: value
severity: bug
signature: inductor/aot-autograd/feature functionalization/value/unfold
replay: python -m fuzz replay crashes/value-unfold-neg-0ae3bf.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  body:
    - y = unfold(x, -2, 1, 2)
    - neg_(y)
  outputs: [x]
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [1, 1]
  eager: -3.0
  compiled: 0.0
  float64: -3.0
  wrong: 2 of 4
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
related:
  - alias-unsafe_split_with_sizes-neg-48d70f.yaml
  - alias-neg-reshape-b22fdb.yaml
  - stride-getitem-neg-01f7fc.yaml
  - stride-rrelu-55b2a4.yaml
  - stride-neg-cumsum-83f0ad.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: aot-autograd
    parts: [functionalization]
    harm: result
    needs: [op unfold, size=1]
    may_need: [op neg, particular arguments, size 1, size=, step=]
triggers:
  - {ops: [unfold], traits: []}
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
      args_list.clear()
      unfold = torch.ops.aten.unfold.default(arg0_1, -2, 1, 2)
      neg = torch.ops.aten.neg.default(unfold)
      unfold_backward = torch.ops.aten.unfold_backward.default(neg, [2, 2], -2, 1, 2)
      copy_ = torch.ops.aten.copy_.default(arg0_1, unfold_backward)
      return ()
also_named:
  - inductor/aot-autograd/value/unfold/fused
upstream: https://github.com/pytorch/pytorch/issues/198102
