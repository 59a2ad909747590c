format: 2
title: interpolate of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/aot-autograd/stride/interpolate/1d
replay: python -m fuzz replay crashes/stride-interpolate-90567b.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2, 2], values: [-2.0, 2.0, 0.0, -3.0, -1.0, -4.0, 1.0, -5.0]}
  setup:
    - x = permute(base, [2, 1, 0])
  body:
    - y = interpolate(x, size=[7])
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [14, 7, 1]
  compiled: [7, 14, 1]
first_wrong_stage: aot_eager
triggers:
  - {ops: [interpolate], traits: [1d, strided]}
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
      arange = torch.ops.aten.arange.default(7, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
      add = torch.ops.aten.add.Tensor(arange, 0.0)
      mul = torch.ops.aten.mul.Tensor(add, 0.2857142857142857)
      _to_copy = torch.ops.aten._to_copy.default(mul, dtype = torch.int64)
      _unsafe_index = torch.ops.aten._unsafe_index.Tensor(arg0_1, [None, None, _to_copy])
      return (_unsafe_index,)
upstream: null
