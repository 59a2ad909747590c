format: 3
title: median on NaN, inf or huge values with triton.decompose_sort_ops returns 6.943, not nan
kind: value
severity: bug
signature: inductor/cpp/aten.median/result/extreme,triton.decompose_sort_ops
replay: python -m fuzz replay crashes/value-median-72b085.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], values: [.nan, 6.942514419555664]}
  body:
    - y1, y2 = median(x, dim=0)
  outputs: [y1]
compile: {backend: inductor, device: cpu, options: {triton.decompose_sort_ops: true}}
divergence:
  where: y1
  element: []
  eager: .nan
  compiled: 6.942514419555664
  float64: .nan
  wrong: 1 of 1
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: the cpp stage, in the code for aten.median.dim
cured_by: [lowering aten.median.dim]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [aten.median]
    harm: result
    needs: [extreme, particular values, triton.decompose_sort_ops, varied values]
    may_need: [particular arguments]
    entry: median_dim
    lines: {in_namespace: [5, 6], median_dim: [2, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 17], transform_args: [
        15]}
  - release: 2.13.0+cpu
    stage: cpp
    parts: [aten.median]
    harm: result
    needs: [extreme, particular values, triton.decompose_sort_ops, varied values]
    may_need: [particular arguments]
    entry: median_dim
    lines: {in_namespace: [5, 6], median_dim: [2, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 17], transform_args: [
        15]}
triggers:
  - {ops: [median], traits: [extreme, triton.decompose_sort_ops]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      median = torch.ops.aten.median.dim(arg0_1, 0)
      getitem = median[0]
      return (getitem,)
other_programs:
  - title: median on NaN, inf or huge values with triton.decompose_sort_ops returns 6.943, not nan
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [2], values: [.nan, 6.942514419555664]}
      body:
        - y1, y2 = median(x, dim=0)
      outputs: [y1]
    compile: {backend: inductor, device: cpu, options: {triton.decompose_sort_ops: true}}
    divergence:
      where: y1
      element: []
      eager: .nan
      compiled: 6.942514419555664
      float64: .nan
      wrong: 1 of 1
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: the cpp stage, in the code for aten.median.dim
    cured_by: [lowering aten.median.dim]
    diagnoses:
      - release: 2.13.0+cpu
        stage: cpp
        parts: [aten.median]
        harm: result
        needs: [extreme, particular values, triton.decompose_sort_ops, varied values]
        may_need: [particular arguments]
        entry: median_dim
        lines: {in_namespace: [5, 6], median_dim: [2, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 17], transform_args: [
            15]}
    triggers:
      - {ops: [median], traits: [extreme, triton.decompose_sort_ops]}
    generated: |-
      def forward(self, arg0_1):
          median = torch.ops.aten.median.dim(arg0_1, 0)
          getitem = median[0]
          return (getitem,)
upstream: null
