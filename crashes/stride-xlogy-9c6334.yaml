format: 3
title: xlogy of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition/aten.xlogy/stride/strided
replay: python -m fuzz replay crashes/stride-xlogy-9c6334.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - a = permute(base, [1, 0])
  body:
    - y = xlogy(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager_decomp_partition
blame: xlogy, in the decomposition of aten.xlogy.Tensor (_refs/__init__.py:1953)
cured_by: [decomposition aten.xlogy.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.xlogy]
    harm: stride
    needs: [strided]
    may_need: [particular values, varied values]
    entry: xlogy
    lines: {xlogy: [7, 8, 9, 13, 16, 21, 23, 25, 26]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.xlogy]
    harm: stride
    needs: [strided]
    may_need: [particular values, varied values]
    entry: xlogy
    lines: {xlogy: [7, 8, 9, 13, 16, 21, 23, 25, 26]}
triggers:
  - {ops: [xlogy], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: gfx942, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      eq = torch.ops.aten.eq.Scalar(arg0_1, 0)
      log = torch.ops.aten.log.default(arg1_1)
      mul = torch.ops.aten.mul.Tensor(arg0_1, log)
      scalar_tensor = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
      where = torch.ops.aten.where.self(eq, scalar_tensor, mul)
      isnan = torch.ops.aten.isnan.default(arg1_1)
      scalar_tensor_1 = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
      where_1 = torch.ops.aten.where.self(isnan, scalar_tensor_1, where)
      return (where_1,)
upstream: null
