format: 2
title: unfold then neg_ then neg of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/aot-autograd/feature functionalization/stride/unfold
replay: python -m fuzz replay crashes/stride-neg_-neg-c23f15.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y1 = unfold(x, 0, 1, 1)
    - neg_(y1)
    - y2 = neg(y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: [1, 2, 1]
  compiled: [2, 1, 1]
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
triggers:
  - {ops: [unfold], traits: [fused, strided]}
  - {ops: [mul, mul_, unfold], traits: [fused, strided]}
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
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      unfold = torch.ops.aten.unfold.default(arg0_1, 0, 1, 1)
      neg = torch.ops.aten.neg.default(unfold)
      unfold_backward = torch.ops.aten.unfold_backward.default(neg, [2, 2], 0, 1, 1)
      unfold_1 = torch.ops.aten.unfold.default(unfold_backward, 0, 1, 1)
      neg_1 = torch.ops.aten.neg.default(unfold_1)
      copy_ = torch.ops.aten.copy_.default(arg0_1, unfold_backward)
      return (neg_1,)
also_named:
  - inductor/aot-autograd/stride/unfold/fused,strided
upstream: null
