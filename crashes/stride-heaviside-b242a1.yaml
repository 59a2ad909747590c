format: 3
title: heaviside of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition/aten.heaviside/stride/strided
replay: python -m fuzz replay crashes/stride-heaviside-b242a1.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2], values: [-1.0, -2.0]}
    base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
  setup:
    - a = permute(base, [1, 0])
  body:
    - y = heaviside(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [1, 2]
  compiled: [2, 1]
first_wrong_stage: aot_eager_decomp_partition
blame: heaviside, in the decomposition of aten.heaviside.default (_refs/__init__.py:1587)
cured_by: [decomposition aten.heaviside.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.heaviside]
    harm: stride
    needs: [strided]
    may_need: [particular values, size 1, varied values]
    entry: heaviside
    lines: {heaviside: [6, 7, 8, 9, 10]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.heaviside]
    harm: stride
    needs: [strided]
    may_need: [particular values, size 1, varied values]
    entry: heaviside
    lines: {heaviside: [6, 7, 8, 9, 10]}
triggers:
  - {ops: [heaviside], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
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
      expand = torch.ops.aten.expand.default(arg0_1, [2, 2])
      eq = torch.ops.aten.eq.Scalar(expand, 0)
      lt = torch.ops.aten.lt.Scalar(expand, 0)
      isnan = torch.ops.aten.isnan.default(expand)
      logical_or = torch.ops.aten.logical_or.default(lt, isnan)
      scalar_tensor = torch.ops.aten.scalar_tensor.default(1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
      scalar_tensor_1 = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
      where = torch.ops.aten.where.self(logical_or, scalar_tensor_1, scalar_tensor)
      where_1 = torch.ops.aten.where.self(eq, arg1_1, where)
      return (where_1,)
other_programs:
  - title: heaviside of a transposed tensor returns the wrong strides
    kind: stride
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
        base: {dtype: float32, shape: [2, 2], values: [-2.0, 1.0, 0.0, -1.0]}
      setup:
        - a = permute(base, [1, 0])
      body:
        - y = heaviside(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      eager: [1, 2]
      compiled: [2, 1]
    first_wrong_stage: aot_eager_decomp_partition
    blame: heaviside, in the decomposition of aten.heaviside.default (_refs/__init__.py:1587)
    cured_by: [decomposition aten.heaviside.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.heaviside]
        harm: stride
        needs: [strided]
        may_need: [particular values, varied values]
        entry: heaviside
        lines: {heaviside: [6, 7, 8, 9, 10]}
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.heaviside]
        harm: stride
        needs: [strided]
        may_need: [particular values, varied values]
        entry: heaviside
        lines: {heaviside: [6, 7, 8, 9, 10]}
    triggers:
      - {ops: [heaviside], traits: [strided]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          expand = torch.ops.aten.expand.default(arg0_1, [2, 2])
          eq = torch.ops.aten.eq.Scalar(expand, 0)
          lt = torch.ops.aten.lt.Scalar(expand, 0)
          isnan = torch.ops.aten.isnan.default(expand)
          logical_or = torch.ops.aten.logical_or.default(lt, isnan)
          scalar_tensor = torch.ops.aten.scalar_tensor.default(1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
          scalar_tensor_1 = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
          where = torch.ops.aten.where.self(logical_or, scalar_tensor_1, scalar_tensor)
          where_1 = torch.ops.aten.where.self(eq, arg1_1, where)
          return (where_1,)
upstream: null
