format: 3
title: addr with alpha=0 on NaN, inf or huge values returns nan, not -31
kind: value
severity: bug
signature: inductor/decomposition aten.addr.default/value/extreme
replay: python -m fuzz replay crashes/value-addr-2e5779.yaml
program:
  inputs:
    a: {dtype: float32, shape: [64], values: {recipe: special, seed: 40}}
    x: {dtype: float32, shape: [64, 1], values: {recipe: small-integers, seed: 1}}
    b: {dtype: float32, shape: [1], values: [-4.0]}
  body:
    - y = addr(x, a, b, alpha=0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [56, 0]
  eager: -31.0
  compiled: .nan
  float64: -31.0
  wrong: 1 of 64
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: aot_eager_decomp_partition
blame: addr, in the decomposition of aten.addr.default (_refs/__init__.py:2839)
cured_by: [decomposition aten.addr.default]
related:
  - stride-addr-37a48f.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.addr]
    harm: result
    needs: [alpha=, extreme, particular values, varied values]
    may_need: [alpha=0, particular arguments]
    entry: addr
    lines: {_reshape_view_helper: [2, 5, 8, 12, 26, 39, 41, 44, 45, 46, 47], addr: [14, 15, 16, 18, 19,
        20, 22, 23, 30, 31, 49, 50, 51, 53, 54, 55, 57, 61]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.addr]
    harm: result
    needs: [alpha=, extreme, particular values, varied values]
    may_need: [alpha=0, particular arguments]
    entry: addr
    lines: {_reshape_view_helper: [2, 5, 8, 12, 26, 39, 41, 44, 45, 46, 47], addr: [14, 15, 16, 18, 19,
        20, 22, 23, 30, 31, 49, 50, 51, 53, 54, 55, 57, 61]}
triggers:
  - {ops: [addr], traits: [extreme]}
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
      expand = torch.ops.aten.expand.default(arg0_1, [64, 1])
      mul = torch.ops.aten.mul.Tensor(expand, 1)
      view = torch.ops.aten.view.default(arg1_1, [64, 1])
      mul_1 = torch.ops.aten.mul.Tensor(view, arg2_1)
      mul_2 = torch.ops.aten.mul.Tensor(mul_1, 0)
      add = torch.ops.aten.add.Tensor(mul, mul_2)
      return (add,)
upstream: null
