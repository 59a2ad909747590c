format: 3
title: fmin of a transposed tensor returns the wrong strides (triton-interpreter@sm90, simulated)
kind: stride
severity: bug
signature: inductor/decomposition/aten.fmin/stride/strided
replay: python -m fuzz replay crashes/stride-fmin-1623a8.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
    base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - a = permute(base, [1, 0])
  body:
    - y = fmin(x, a)
  outputs: [y]
compile: {backend: triton-interpreter@sm90, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager_decomp_partition
blame: fmin, in the decomposition of aten.fmin.default (_inductor/decomposition.py:896)
cured_by: [decomposition aten.fmin.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.fmin]
    harm: stride
    needs: [strided]
    may_need: [particular values, varied values]
    entry: fmin
    lines: {fmin: [2]}
triggers:
  - {ops: [fmin], traits: [strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      isnan = torch.ops.aten.isnan.default(arg1_1)
      gt = torch.ops.aten.gt.Tensor(arg1_1, arg0_1)
      bitwise_or = torch.ops.aten.bitwise_or.Tensor(isnan, gt)
      where = torch.ops.aten.where.self(bitwise_or, arg0_1, arg1_1)
      return (where,)
upstream: null
