format: 3
title: addr with beta=0 of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition aten.addr.default/stride
replay: python -m fuzz replay crashes/stride-addr-37a48f.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    a: {dtype: float32, shape: [2], values: [-1.0, 0.0]}
    b: {dtype: float32, shape: [2], values: [1.0, 0.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = addr(x, a, b, beta=0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: addr, in the decomposition of aten.addr.default (_refs/__init__.py:2837)
cured_by: [decomposition aten.addr.default]
related:
  - value-addr-2e5779.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.addr]
    harm: stride
    needs: [beta=, strided]
    may_need: [beta=0, particular arguments, particular values, varied values]
    entry: addr
    lines: {addr: [59]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.addr]
    harm: stride
    needs: [beta=, strided]
    may_need: [beta=0, particular arguments, particular values, varied values]
    entry: addr
    lines: {addr: [59]}
triggers:
  - {ops: [addr], traits: [strided]}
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
      view = torch.ops.aten.view.default(arg1_1, [2, 1])
      mul = torch.ops.aten.mul.Tensor(view, arg2_1)
      mul_1 = torch.ops.aten.mul.Tensor(mul, 1)
      return (mul_1,)
also_named:
  - inductor/decomposition/stride/addr
upstream: null
