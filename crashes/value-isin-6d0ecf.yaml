format: 3
title: isin on NaN, inf or huge values returns False, not True
kind: value
severity: bug
signature: inductor/decomposition/aten.isin/result/extreme
replay: python -m fuzz replay crashes/value-isin-6d0ecf.yaml
program:
  inputs:
    a: {dtype: float32, shape: [36], values: [-0.5, 2.0, 2.5, -3.4028234663852886e+38, .inf, 2.5, 2.5,
        0.5, .nan, 3.4028234663852886e+38, -1.0, 1.1754943508222875e-38, -0.5, -3.4028234663852886e+38,
        0.5, 3.4028234663852886e+38, -0.0, -.inf, -0.0, 2.0, .inf, .nan, -.inf, .nan, -.inf, -3.4028234663852886e+38,
        -0.0, -0.5, 2.5, -3.4028234663852886e+38, -0.0, .nan, 2.0, 3.4028234663852886e+38, 3.4028234663852886e+38,
        .nan]}
    x: {dtype: float32, shape: [1], values: [.inf]}
  body:
    - y = isin(x, a)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0]
  eager: true
  compiled: false
  float64: true
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager_decomp_partition
blame: isin_sorting, in the decomposition of aten.isin.Tensor_Tensor (_decomp/decompositions.py:6224)
cured_by: [decomposition aten.isin.Tensor_Tensor]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.isin]
    harm: result
    needs: [extreme, particular values, varied values]
    entry: isin
    lines: {isin: [4, 6, 12, 14, 17, 18], isin_sorting: [1, 2, 3, 21, 22, 23, 24, 25, 26]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.isin]
    harm: result
    needs: [extreme, particular values, varied values]
    entry: isin
    lines: {isin: [4, 6, 12, 14, 17, 18], isin_sorting: [1, 2, 3, 21, 22, 23, 24, 25, 26]}
triggers:
  - {ops: [isin], traits: [extreme]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      sort = torch.ops.aten.sort.default(arg1_1)
      getitem = sort[0]
      searchsorted = torch.ops.aten.searchsorted.Tensor(getitem, arg0_1)
      lt = torch.ops.aten.lt.Scalar(searchsorted, 36)
      scalar_tensor = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
      where = torch.ops.aten.where.self(lt, searchsorted, scalar_tensor)
      index = torch.ops.aten.index.Tensor(getitem, [where])
      eq = torch.ops.aten.eq.Tensor(index, arg0_1)
      view = torch.ops.aten.view.default(eq, [1])
      return (view,)
other_programs:
  - title: isin on NaN, inf or huge values returns False, not True
    kind: value
    severity: bug
    program:
      inputs:
        a: {dtype: float32, shape: [36], values: [-0.5, 2.0, 2.5, -3.4028234663852886e+38, .inf, 2.5,
            2.5, 0.5, .nan, 3.4028234663852886e+38, -1.0, 1.1754943508222875e-38, -0.5, -3.4028234663852886e+38,
            0.5, 3.4028234663852886e+38, -0.0, -.inf, -0.0, 2.0, .inf, .nan, -.inf, .nan, -.inf, -3.4028234663852886e+38,
            -0.0, -0.5, 2.5, -3.4028234663852886e+38, -0.0, .nan, 2.0, 3.4028234663852886e+38, 3.4028234663852886e+38,
            .nan]}
        x: {dtype: float32, shape: [1], values: [.inf]}
      body:
        - y = isin(x, a)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: true
      compiled: false
      float64: true
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager_decomp_partition
    blame: isin_sorting, in the decomposition of aten.isin.Tensor_Tensor (_decomp/decompositions.py:5995)
    cured_by: [decomposition aten.isin.Tensor_Tensor]
    diagnoses:
      - release: 2.13.0+cpu
        stage: decomposition
        parts: [aten.isin]
        harm: result
        needs: [extreme, particular values, varied values]
        entry: isin
        lines: {isin: [4, 6, 12, 14, 17, 18], isin_sorting: [1, 2, 3, 21, 22, 23, 24, 25, 26]}
    triggers:
      - {ops: [isin], traits: [extreme]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          args_list.clear()
          sort = torch.ops.aten.sort.default(arg1_1)
          getitem = sort[0]
          searchsorted = torch.ops.aten.searchsorted.Tensor(getitem, arg0_1)
          lt = torch.ops.aten.lt.Scalar(searchsorted, 36)
          scalar_tensor = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
          where = torch.ops.aten.where.self(lt, searchsorted, scalar_tensor)
          index = torch.ops.aten.index.Tensor(getitem, [where])
          eq = torch.ops.aten.eq.Tensor(index, arg0_1)
          view = torch.ops.aten.view.default(eq, [1])
          return (view,)
upstream: null
