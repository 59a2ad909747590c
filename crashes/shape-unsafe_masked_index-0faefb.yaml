# Here it is eager that is wrong: its kernel leaves the sizes of the dimensions after the indices at 0.
format: 3
title: _unsafe_masked_index of an empty bool tensor returns shape [1, 0, 1], not [1, 0, 0]
kind: shape
severity: bug
signature: inductor/layouts/result/empty,op _unsafe_masked_index
replay: python -m fuzz replay crashes/shape-unsafe_masked_index-0faefb.yaml
program:
  inputs:
    b: {dtype: int64, shape: [1], values: [1]}
    x: {dtype: float32, shape: [1, 0, 1], values: []}
    a: {dtype: bool, shape: [1, 0, 1], values: []}
  body:
    - y = _unsafe_masked_index(x, a, [b], 2)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 0, 0]
  compiled: [1, 0, 1]
first_wrong_stage: inductor
diagnoses:
  - release: 2.16.0+cu132
    stage: layouts
    harm: result
    needs: [empty, op _unsafe_masked_index]
    may_need: [fill=, integer, particular values, varied values]
triggers:
  - {ops: [_unsafe_masked_index], traits: [bool, empty, integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1):
      _unsafe_masked_index = torch.ops.aten._unsafe_masked_index.default(arg0_1, arg1_1, [arg2_1], 2)
      return (_unsafe_masked_index,)
upstream: null
