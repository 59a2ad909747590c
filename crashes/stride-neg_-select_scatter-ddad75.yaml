format: 2
title: neg_ then select_scatter of a strided tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/aot-autograd/feature functionalization/stride/select_scatter
replay: python -m fuzz replay crashes/stride-neg_-select_scatter-ddad75.yaml
program:
  inputs:
    a: {dtype: float32, shape: [], values: [1.0]}
    base: {dtype: float32, shape: [4], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - x = base[..., ::2]
  body:
    - neg_(x)
    - y = select_scatter(x, a, 0, 0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2]
  compiled: [1]
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
triggers:
  - {ops: [select_scatter], traits: [fused, strided]}
  - {ops: [reshape, scatter_add_, select_scatter], traits: [fused, strided]}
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
      arg1_1 = next(args_iter)
      args_list.clear()
      neg = torch.ops.aten.neg.default(arg0_1)
      select_scatter = torch.ops.aten.select_scatter.default(neg, arg1_1, 0, 0)
      copy_ = torch.ops.aten.copy_.default(arg0_1, neg)
      return (select_scatter,)
also_named:
  - inductor/aot-autograd/stride/select_scatter/fused,strided
upstream: null
