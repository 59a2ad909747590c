format: 3
title: addmm with alpha=0 on NaN, inf or huge values returns nan, not 0
kind: value
severity: bug
signature: inductor/decomposition aten.addmm.default/value/extreme
replay: python -m fuzz replay crashes/value-addmm-915c7a.yaml
program:
  inputs:
    a: {dtype: float32, shape: [1, 1], values: [0.0]}
    x: {dtype: float32, shape: [1, 1], values: [0.0]}
    b: {dtype: float32, shape: [1, 1], values: [.inf]}
  body:
    - y = addmm(x, a, b, alpha=0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0, 0]
  eager: 0.0
  compiled: .nan
  float64: 0.0
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager_decomp_partition
blame: addmm, in the decomposition of aten.addmm.default (_inductor/decomposition.py:670)
cured_by: [decomposition aten.addmm.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.addmm]
    harm: result
    needs: [alpha=, extreme, particular values, size 1, varied values]
    may_need: [alpha=0, particular arguments, particular sizes]
    entry: addmm
    lines: {addmm: [11, 19, 22, 29, 41, 42, 43, 45, 46, 47, 48, 49], addmm/add_input: [2, 3, 5]}
triggers:
  - {ops: [addmm], traits: [extreme]}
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
      squeeze = torch.ops.aten.squeeze.dim(arg1_1, 0)
      squeeze_1 = torch.ops.aten.squeeze.dim(arg2_1, -1)
      mul = torch.ops.aten.mul.Tensor(squeeze, squeeze_1)
      sum_1 = torch.ops.aten.sum.dim_IntList(mul, [0], True)
      unsqueeze = torch.ops.aten.unsqueeze.default(sum_1, 0)
      mul_1 = torch.ops.aten.mul.Tensor(unsqueeze, 0)
      expand = torch.ops.aten.expand.default(arg0_1, [1, 1])
      mul_2 = torch.ops.aten.mul.Tensor(expand, 1)
      add = torch.ops.aten.add.Tensor(mul_1, mul_2)
      return (add,)
other_programs:
  - title: addmm with alpha=0 on NaN, inf or huge values returns nan, not -1
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1], values: [-1.0]}
        a: {dtype: float32, shape: [1, 8], values: [-4.0, -1.0, 1.0, 0.0, 2.0, -2.0, 3.0, -3.0]}
        b: {dtype: float32, shape: [8, 1], values: [0.0, 1.0, 0.0, 0.5, -.inf, 0.5, -0.5, -0.0]}
      body:
        - y = addmm(x, a, b, alpha=0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0, 0]
      eager: -1.0
      compiled: .nan
      float64: -1.0
      wrong: 1 of 1
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager_decomp_partition
    blame: addmm, in the decomposition of aten.addmm.default (_inductor/decomposition.py:670)
    cured_by: [decomposition aten.addmm.default]
    diagnoses:
      - release: 2.16.0+cu132
        stage: decomposition
        parts: [aten.addmm]
        harm: result
        needs: [alpha=, extreme, particular values, size 1, varied values]
        may_need: [alpha=0, particular arguments]
        entry: addmm
        lines: {addmm: [11, 19, 22, 29, 41, 42, 43, 45, 46, 47, 48, 49], addmm/add_input: [2, 3, 5]}
    triggers:
      - {ops: [addmm], traits: [extreme]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          arg0_1 = next(args_iter)
          arg1_1 = next(args_iter)
          arg2_1 = next(args_iter)
          args_list.clear()
          squeeze = torch.ops.aten.squeeze.dim(arg1_1, 0)
          squeeze_1 = torch.ops.aten.squeeze.dim(arg2_1, -1)
          mul = torch.ops.aten.mul.Tensor(squeeze, squeeze_1)
          sum_1 = torch.ops.aten.sum.dim_IntList(mul, [0], True)
          unsqueeze = torch.ops.aten.unsqueeze.default(sum_1, 0)
          mul_1 = torch.ops.aten.mul.Tensor(unsqueeze, 0)
          expand = torch.ops.aten.expand.default(arg0_1, [1, 1])
          mul_2 = torch.ops.aten.mul.Tensor(expand, 1)
          add = torch.ops.aten.add.Tensor(mul_1, mul_2)
          return (add,)
upstream: null
