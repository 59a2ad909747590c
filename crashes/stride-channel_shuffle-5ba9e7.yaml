format: 3
title: channel_shuffle of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition aten.channel_shuffle.default/stride
replay: python -m fuzz replay crashes/stride-channel_shuffle-5ba9e7.yaml
program:
  inputs:
    base: {dtype: float32, shape: [3, 1, 3, 3], values: [11.0, 1.0, -11.0, -2.0, -7.0, 6.0, -9.0, -12.0,
        12.0, 10.0, -6.0, -3.0, -10.0, -5.0, 0.0, 9.0, 7.0, -1.0, -13.0, -8.0, 4.0, -14.0, 8.0, 5.0, -4.0,
        2.0, 3.0]}
  setup:
    - x = permute(base, [0, 3, 1, 2])
  body:
    - y = channel_shuffle(x, 3)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [9, 1, 9, 3]
  compiled: [9, 3, 3, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: channel_shuffle, in the decomposition of aten.channel_shuffle.default (_refs/nn/functional/__init__.py:339)
cured_by: [decomposition aten.channel_shuffle.default]
related:
  - alias-channel_shuffle-f19cfe.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.channel_shuffle]
    harm: stride
    needs: [strided]
    may_need: [groups=, particular arguments, particular sizes, particular values, varied values]
    entry: channel_shuffle
    lines: {channel_shuffle: [6, 8, 9, 10, 12, 13, 14, 15, 17, 18, 19, 21, 22, 23, 25, 26, 30, 31, 32,
        33, 34]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.channel_shuffle]
    harm: stride
    needs: [strided]
    may_need: [groups=, particular arguments, particular sizes, particular values, varied values]
    entry: channel_shuffle
    lines: {channel_shuffle: [6, 8, 9, 10, 12, 13, 14, 15, 17, 18, 19, 21, 22, 23, 25, 26, 30, 31, 32,
        33, 34]}
triggers:
  - {ops: [channel_shuffle], traits: [strided]}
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
      view = torch.ops.aten.view.default(arg0_1, [3, 3, 1, 1, 3])
      permute = torch.ops.aten.permute.default(view, [0, 2, 1, 3, 4])
      view_1 = torch.ops.aten.view.default(permute, [3, 3, 1, 3])
      clone = torch.ops.aten.clone.default(view_1, memory_format = torch.contiguous_format)
      return (clone,)
also_named:
  - inductor/decomposition/stride/channel_shuffle
upstream: null
