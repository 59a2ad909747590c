format: 3
title: addmv with alpha=0 on NaN, inf or huge values returns nan, not 0
kind: value
severity: bug
signature: inductor/decomposition aten.addmv.default/value/extreme
replay: python -m fuzz replay crashes/value-addmv-03c69f.yaml
program:
  inputs:
    x: {dtype: float32, shape: [3], values: [0.0, -1.0, -2.0]}
    a: {dtype: float32, shape: [3, 3], values: [4.0, -4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
    b: {dtype: float32, shape: [3], values: [2.0, 0.0, -.inf]}
  body:
    - y = addmv(x, a, b, alpha=0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0]
  eager: 0.0
  compiled: .nan
  float64: 0.0
  wrong: 3 of 3
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager_decomp_partition
blame: _addmv_impl, in the decomposition of aten.addmv.default (_decomp/decompositions.py:1741)
cured_by: [decomposition aten.addmv.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.addmv]
    harm: result
    needs: [alpha=, extreme, particular values, varied values]
    may_need: [alpha=0, particular arguments]
    entry: addmv
    lines: {_addmv_impl: [2, 5, 6, 8, 14], addmv: [3, 4, 5, 7]}
triggers:
  - {ops: [addmv], traits: [extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      arg2_1 = next(args_iter)
      args_list.clear()
      mul = torch.ops.aten.mul.Tensor(arg1_1, arg2_1)
      sum_1 = torch.ops.aten.sum.dim_IntList(mul, [1])
      mul_1 = torch.ops.aten.mul.Tensor(sum_1, 0)
      expand = torch.ops.aten.expand.default(arg0_1, [3])
      mul_2 = torch.ops.aten.mul.Tensor(expand, 1)
      add = torch.ops.aten.add.Tensor(mul_1, mul_2)
      return (add,)
other_programs:
  - title: addmv with alpha=0 on NaN, inf or huge values returns nan, not -1
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1, 1], values: [.inf]}
        b: {dtype: float32, shape: [1], values: [1.0]}
      body:
        - y = addmv(x, a, b, alpha=0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: -1.0
      compiled: .nan
      float64: -1.0
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager_decomp_partition
    blame: _addmv_impl, in the decomposition of aten.addmv.default (_decomp/decompositions.py:1741)
    cured_by: [decomposition aten.addmv.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.addmv]
        harm: result
        needs: [alpha=, extreme, particular values, varied values]
        may_need: [alpha=0, particular arguments]
        entry: addmv
        lines: {_addmv_impl: [2, 5, 6, 8, 14], addmv: [3, 4, 5, 7]}
    triggers:
      - {ops: [addmv], traits: [extreme]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          arg2_1 = next(args_iter)
          args_list.clear()
          mul = torch.ops.aten.mul.Tensor(arg1_1, arg2_1)
          sum_1 = torch.ops.aten.sum.dim_IntList(mul, [1])
          mul_1 = torch.ops.aten.mul.Tensor(sum_1, 0)
          expand = torch.ops.aten.expand.default(arg0_1, [1])
          mul_2 = torch.ops.aten.mul.Tensor(expand, 1)
          add = torch.ops.aten.add.Tensor(mul_1, mul_2)
          return (add,)
upstream: null
