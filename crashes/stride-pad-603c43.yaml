format: 3
title: replicate pad of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition aten.replication_pad3d.default/stride/replicate
replay: python -m fuzz replay crashes/stride-pad-603c43.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0,
        -5.0, 0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
  setup:
    - x = permute(base, [0, 3, 1, 2])
  body:
    - y = pad(x, [1, 2, 3, -1, 1, 0], mode='replicate')
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [60, 1, 15, 3]
  compiled: [60, 20, 5, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: _reflection_or_replication_pad, in the decomposition of aten.replication_pad3d.default (_decomp/decompositions.py:4970)
cured_by: [decomposition aten.replication_pad3d.default]
diagnoses:
  - release: 2.11.0+cu130
    stage: decomposition
    parts: [aten.replication_pad3d]
    harm: stride
    needs: [padding=, strided]
    may_need: [particular values, varied values]
    entry: _replication_pad
    lines: {_reflection_or_replication_pad: [5, 6, 7, 8, 10, 11, 13, 14, 16, 17, 18, 19, 20, 23, 24, 25],
      _reflection_or_replication_pad/<listcomp>: [0], _replication_pad: [6, 10, 11, 12, 13], _replication_pad/idx: [
        1, 2]}
triggers:
  - {ops: [pad], traits: [strided]}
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
      iota = torch.ops.prims.iota.default(3, start = -1, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      clamp_min = torch.ops.aten.clamp_min.default(iota, 0)
      clamp_max = torch.ops.aten.clamp_max.default(clamp_min, 1)
      _unsafe_index = torch.ops.aten._unsafe_index.Tensor(arg0_1, [None, clamp_max, None, None])
      iota_1 = torch.ops.prims.iota.default(4, start = -3, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      clamp_min_1 = torch.ops.aten.clamp_min.default(iota_1, 0)
      clamp_max_1 = torch.ops.aten.clamp_max.default(clamp_min_1, 1)
      _unsafe_index_1 = torch.ops.aten._unsafe_index.Tensor(_unsafe_index, [None, None, clamp_max_1, None])
      iota_2 = torch.ops.prims.iota.default(5, start = -1, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      clamp_min_2 = torch.ops.aten.clamp_min.default(iota_2, 0)
      clamp_max_2 = torch.ops.aten.clamp_max.default(clamp_min_2, 1)
      _unsafe_index_2 = torch.ops.aten._unsafe_index.Tensor(_unsafe_index_1, [None, None, None, clamp_max_2])
      return (_unsafe_index_2,)
upstream: null
