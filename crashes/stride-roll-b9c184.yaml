format: 3
title: roll of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition aten.roll.default/stride
replay: python -m fuzz replay crashes/stride-roll-b9c184.yaml
program:
  inputs:
    base: {dtype: float32, shape: [4, 3, 1, 4], values: [15.0, 10.0, 0.0, 21.0, 18.0, -10.0, -22.0, 7.0,
        -13.0, -18.0, -5.0, 19.0, 12.0, -20.0, -23.0, 1.0, -1.0, -17.0, 5.0, 16.0, -14.0, -21.0, 9.0,
        22.0, -16.0, 2.0, -11.0, 14.0, -2.0, 11.0, -4.0, -12.0, -24.0, -19.0, 8.0, -7.0, 13.0, -25.0,
        6.0, 17.0, 20.0, -3.0, -6.0, -15.0, -9.0, 3.0, 4.0, -8.0]}
  setup:
    - x = permute(base, [0, 3, 1, 2])
  body:
    - y = roll(x, [-2, 6], [2, 0])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [12, 1, 4, 4]
  compiled: [12, 3, 1, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: roll, in the decomposition of aten.roll.default (_inductor/decomposition.py:271)
cured_by: [decomposition aten.roll.default]
related:
  - stride-roll-6304bf.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.roll]
    harm: stride
    needs: [size 1, strided]
    may_need: [particular values, shifts=, varied values]
    entry: roll
    lines: {roll: [2, 3, 5, 6, 8]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.roll]
    harm: stride
    needs: [size 1, strided]
    may_need: [particular values, shifts=, varied values]
    entry: roll
    lines: {index_select: [3, 4, 5, 6, 8, 10, 15, 16], new_empty: [11, 12, 13, 15, 16, 17, 18, 19, 20],
      roll: [5, 7, 9, 13, 18, 25, 27, 28, 29, 33, 35, 39, 42, 44, 47, 48, 53, 54, 56, 57, 58]}
triggers:
  - {ops: [roll], traits: [strided]}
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
      iota = torch.ops.prims.iota.default(3, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      add = torch.ops.aten.add.Tensor(iota, 2)
      fmod = torch.ops.aten.fmod.Scalar(add, 3)
      index = torch.ops.aten.index.Tensor(arg0_1, [None, None, fmod])
      iota_1 = torch.ops.prims.iota.default(4, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      add_1 = torch.ops.aten.add.Tensor(iota_1, 2)
      fmod_1 = torch.ops.aten.fmod.Scalar(add_1, 4)
      index_1 = torch.ops.aten.index.Tensor(index, [fmod_1])
      clone = torch.ops.aten.clone.default(index_1, memory_format = torch.contiguous_format)
      return (clone,)
also_named:
  - inductor/decomposition/stride/roll
upstream: null
