format: 3
title: put of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition aten.put.default/stride
replay: python -m fuzz replay crashes/stride-put-16c050.yaml
program:
  inputs:
    a: {dtype: int64, shape: [2], values: [-1, 0]}
    b: {dtype: float32, shape: [2], values: [1.0, 0.0]}
    base: {dtype: float32, shape: [2, 2], values: [1.0, 2.0, 0.0, -1.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = put(x, a, b)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: put, in the decomposition of aten.put.default (_inductor/decomposition.py:1373)
cured_by: [decomposition aten.put.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.put]
    harm: stride
    needs: [strided]
    may_need: [integer, particular values, varied values]
    entry: put
    lines: {put: [7, 8, 9, 11]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.put]
    harm: stride
    needs: [strided]
    may_need: [integer, particular values, varied values]
    entry: put
    lines: {put: [7, 8, 9, 11]}
triggers:
  - {ops: [put], traits: [integer, strided]}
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
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      arg2_1 = next(args_iter)
      args_list.clear()
      clone = torch.ops.aten.clone.default(arg0_1, memory_format = torch.contiguous_format)
      view = torch.ops.aten.view.default(clone, [4])
      view_1 = torch.ops.aten.view.default(arg2_1, [2])
      index_put = torch.ops.aten.index_put.default(view, [arg1_1], view_1)
      view_2 = torch.ops.aten.view.default(index_put, [2, 2])
      return (view_2,)
also_named:
  - inductor/decomposition/stride/put
upstream: null
