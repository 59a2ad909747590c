format: 3
title: linspace to int64 returns 1, not 0
kind: value
severity: bug
signature: inductor/decomposition/aten.linspace/result/dtype=,particular arguments
replay: python -m fuzz replay crashes/value-linspace-fd5167.yaml
program:
  inputs: {}
  body:
    - y = linspace(3, 0.5, 5, dtype=int64)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [3]
  eager: 0
  compiled: 1
  float64: 0
  wrong: 1 of 5
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager_decomp_partition
blame: linspace, in the decomposition of aten.linspace.default (_refs/__init__.py:5837)
cured_by: [decomposition aten.linspace.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.linspace]
    harm: result
    needs: [dtype=, particular arguments]
    may_need: [device=, end=, particular sizes, pin_memory=False, start=, steps=]
    entry: linspace
    lines: {linspace: [13, 19, 26, 38, 39, 43, 44, 45, 48, 50, 52, 53, 54, 55, 56, 58, 60, 68, 71, 72,
        73, 76, 77, 79, 83, 85, 86, 87, 88, 90], linspace/<genexpr>: [0]}
triggers:
  - {ops: [linspace], traits: []}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      iota = torch.ops.prims.iota.default(5, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      lt = torch.ops.aten.lt.Scalar(iota, 2.5)
      mul = torch.ops.aten.mul.Tensor(iota, -0.625)
      add = torch.ops.aten.add.Tensor(mul, 3)
      sub = torch.ops.aten.sub.Tensor(4, iota)
      mul_1 = torch.ops.aten.mul.Tensor(sub, -0.625)
      sub_1 = torch.ops.aten.sub.Tensor(0.5, mul_1)
      where = torch.ops.aten.where.self(lt, add, sub_1)
      convert_element_type = torch.ops.prims.convert_element_type.default(where, torch.int64)
      return (convert_element_type,)
upstream: null
