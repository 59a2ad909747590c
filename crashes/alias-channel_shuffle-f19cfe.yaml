format: 3
title: channel_shuffle returns its input, not a copy
kind: alias
severity: bug
signature: inductor/decomposition aten.channel_shuffle.default/alias
replay: python -m fuzz replay crashes/alias-channel_shuffle-f19cfe.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1, 1], values: [-1.0]}
  body:
    - y = channel_shuffle(x, 1)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  with: x
  eager: false
  compiled: true
first_wrong_stage: aot_eager_decomp_partition
blame: channel_shuffle, in the decomposition of aten.channel_shuffle.default (_refs/nn/functional/__init__.py:331)
cured_by: [decomposition aten.channel_shuffle.default]
related:
  - stride-channel_shuffle-5ba9e7.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.channel_shuffle]
    harm: alias
    may_need: [groups=, groups=1, particular arguments, particular values, varied values]
    entry: channel_shuffle
    lines: {channel_shuffle: [6, 8, 9, 10, 12, 13, 14, 15, 17, 18, 19, 21, 22, 23, 25, 26, 30, 31, 32,
        33, 34]}
triggers:
  - {ops: [channel_shuffle], traits: []}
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
      view = torch.ops.aten.view.default(arg0_1, [1, 1, 1, 1])
      permute = torch.ops.aten.permute.default(view, [0, 2, 1, 3])
      view_1 = torch.ops.aten.view.default(permute, [1, 1, 1])
      return (view_1,)
also_named:
  - inductor/decomposition/alias/channel_shuffle
upstream: null
