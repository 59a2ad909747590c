format: 2
title: bitwise_xor_ then logical_or on arguments that share storage returns True, not False
kind: value
severity: bug
signature: inductor/guards/arguments that now share storage
replay: python -m fuzz replay crashes/value-bitwise_xor_-logical_or-44619c.yaml
program:
  inputs:
    base: {dtype: int64, shape: [5], values: [-1, 2, 0, 1, -2]}
    b: {dtype: int64, shape: [1], values: [1]}
    a: {dtype: int64, shape: [1], values: [0]}
  setup:
    - x = base[2:4:2]
  body:
    - bitwise_xor_(x, a)
    - y = logical_or(b, x)
  outputs: [y]
  later_calls:
    - inputs:
        base2: {dtype: int64, shape: [3], values: [2, 0, 1]}
        a: {dtype: int64, shape: [1], values: [2]}
      setup:
        - b = as_strided(base2, [1], [1], 0)
        - x = as_strided(base2, [1], [2], 0)
compile: {backend: inductor, device: cpu}
divergence:
  call: 2
  where: y
  element: [0]
  eager: false
  compiled: true
  float64: false
  wrong: 1 of 1
  dynamo_same: false
first_wrong_stage: aot_eager
blame: functionalization (aten/src/ATen/FunctionalTensorWrapper.cpp)
cured_by: [feature functionalization]
triggers:
  - {ops: [bitwise_xor_, logical_or], traits: [aliased, fused, integer, recalled]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      arg2_1 = next(args_iter)
      args_list.clear()
      bitwise_xor = torch.ops.aten.bitwise_xor.Tensor(arg0_1, arg1_1)
      logical_or = torch.ops.aten.logical_or.default(arg2_1, bitwise_xor)
      copy_ = torch.ops.aten.copy_.default(arg0_1, bitwise_xor)
      return (logical_or,)
upstream: null
