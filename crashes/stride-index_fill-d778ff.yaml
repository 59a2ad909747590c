format: 3
title: index_fill of a strided tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition aten.index_fill.int_Scalar/stride
replay: python -m fuzz replay crashes/stride-index_fill-d778ff.yaml
program:
  inputs:
    a: {dtype: int64, shape: [1], values: [0]}
    base: {dtype: float32, shape: [2, 4], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
  setup:
    - view = base[..., ::2]
    - x = permute(view, [1, 0])
  body:
    - y = index_fill(x, -2, a, 100)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: _index_fill, in the decomposition of aten.index_fill.int_Scalar (_refs/__init__.py:4556)
cured_by: [decomposition aten.index_fill.int_Scalar]
related:
  - error-index_fill-302e16.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.index_fill]
    harm: stride
    needs: [strided]
    may_need: [integer, particular values, value=, varied values]
    entry: index_fill
    lines: {_index_fill: [44], index_fill: [5]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.index_fill]
    harm: stride
    needs: [strided]
    may_need: [integer, particular values, value=, varied values]
    entry: index_fill
    lines: {_index_fill: [44], index_fill: [5]}
triggers:
  - {ops: [index_fill], traits: [integer, strided]}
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
      arg1_1 = next(args_iter)
      args_list.clear()
      scalar_tensor = torch.ops.aten.scalar_tensor.default(100, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      expand = torch.ops.aten.expand.default(scalar_tensor, [1, 2])
      index_put = torch.ops.aten.index_put.default(arg0_1, [arg1_1], expand)
      clone = torch.ops.aten.clone.default(index_put, memory_format = torch.contiguous_format)
      return (clone,)
also_named:
  - inductor/decomposition/stride/index_fill
upstream: null
