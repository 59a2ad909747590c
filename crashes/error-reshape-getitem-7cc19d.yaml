format: 3
title: 'reshape then getitem of a transposed tensor raises AssertionError: expected: stride is not None'
kind: error
severity: bug
reason: 'AssertionError: expected: stride is not None in lowering.slice_ < lowering.wrapped'
signature: 'inductor/cpp/AssertionError: expected: stride is not None in lowering'
replay: python -m fuzz replay crashes/error-reshape-getitem-7cc19d.yaml
program:
  inputs:
    a: {dtype: int64, shape: [], values: [-1]}
    base: {dtype: float32, shape: [3, 2, 6, 32], values: {recipe: small-integers, seed: 1}}
  setup:
    - x = permute(base, [0, 1, 3, 2])
  body:
    - y1 = reshape(x, [9, 8, 16, -1])
    - y2 = y1[:, :, a:]
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: 'expected: stride is not None'
  frames: [lowering.slice_, lowering.wrapped]
  exception: AssertionError
  raised_in: slice_ (_inductor/lowering.py)
first_wrong_stage: inductor
blame: raised in slice_ (_inductor/lowering.py)
cured_by: [lowering aten.slice.Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'AssertionError: expected: stride is not None in lowering'
    gist: 'expected: stride is not None'
    may_need: [end=, particular arguments, particular sizes, size 1, start=, start=negative]
triggers:
  - {ops: [getitem, reshape], traits: [integer, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      clone = torch.ops.aten.clone.default(arg0_1, memory_format = torch.contiguous_format)
      view = torch.ops.aten.view.default(clone, [9, 8, 16, 1])
      _local_scalar_dense = torch.ops.aten._local_scalar_dense.default(arg1_1)
      slice_1 = torch.ops.aten.slice.Tensor(view, 2, _local_scalar_dense, 9223372036854775807)
      return (slice_1,)
upstream: null
