format: 3
title: angle of a transposed complex64 tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition/aten.angle/stride/complex,strided
replay: python -m fuzz replay crashes/stride-angle-9b7dd0.yaml
program:
  inputs:
    base: {dtype: complex64, shape: [2, 2], values: [-2+2j, -3j, -1-4j, 1-5j]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = angle(x)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [2, 1]
  compiled: [1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager_decomp_partition
blame: angle, in the decomposition of aten.angle.default (_inductor/decomposition.py:796)
cured_by: [decomposition aten.angle.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.angle]
    harm: stride
    needs: [complex, strided]
    may_need: [particular values, varied values]
    entry: angle
    lines: {angle: [3, 4]}
triggers:
  - {ops: [angle], traits: [complex, strided]}
seen:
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
      view_as_real = torch.ops.aten.view_as_real.default(arg0_1)
      select = torch.ops.aten.select.int(view_as_real, 2, 0)
      isnan = torch.ops.aten.isnan.default(select)
      view_as_real_1 = torch.ops.aten.view_as_real.default(arg0_1)
      select_1 = torch.ops.aten.select.int(view_as_real_1, 2, 1)
      view_as_real_2 = torch.ops.aten.view_as_real.default(arg0_1)
      select_2 = torch.ops.aten.select.int(view_as_real_2, 2, 0)
      atan2 = torch.ops.aten.atan2.default(select_1, select_2)
      scalar_tensor = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
      where = torch.ops.aten.where.self(isnan, scalar_tensor, atan2)
      return (where,)
upstream: null
