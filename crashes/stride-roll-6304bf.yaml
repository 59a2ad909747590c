format: 3
title: roll of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition/aten.roll/stride/strided
replay: python -m fuzz replay crashes/stride-roll-6304bf.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
        -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
  setup:
    - x = permute(base, [0, 3, 1, 2])
  body:
    - y = roll(x, [-3], [1])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [8, 1, 4, 2]
  compiled: [8, 4, 2, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: roll, in the decomposition of aten.roll.default (_refs/__init__.py:4120)
cured_by: [decomposition aten.roll.default]
related:
  - stride-roll-b9c184.yaml
diagnoses:
  - release: 2.11.0+cu130
    stage: decomposition
    parts: [aten.roll]
    harm: stride
    needs: [strided]
    may_need: [particular values, shifts=, varied values]
    entry: roll
    lines: {index_select: [3, 4, 5, 6, 8, 10, 15, 16], new_empty: [11, 12, 13, 15, 16, 17, 18, 19, 20],
      roll: [5, 7, 9, 13, 18, 25, 27, 28, 53, 54, 56, 57, 58]}
triggers:
  - {ops: [roll], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    last: {torch: 2.11.0+cu130, commit: 70d99e998b, compiler: g++ 12.2.0}
    fixed: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      iota = torch.ops.prims.iota.default(2, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      add = torch.ops.aten.add.Tensor(iota, 1)
      fmod = torch.ops.aten.fmod.Scalar(add, 2)
      index = torch.ops.aten.index.Tensor(arg0_1, [None, fmod])
      return (index,)
upstream: null
