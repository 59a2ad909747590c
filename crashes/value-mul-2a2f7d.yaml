format: 3
title: mul with 0 on NaN, inf or huge values returns 0, not nan
kind: value
severity: bug
signature: inductor/pass constant_fold_uniform_value/value/matmul/extreme
replay: python -m fuzz replay crashes/value-mul-2a2f7d.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [.nan]}
  body:
    - y = mul(x, 0)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  element: [0]
  eager: .nan
  compiled: 0.0
  float64: .nan
  wrong: 1 of 1
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: constant_fold_uniform_value (_inductor/fx_passes/joint_graph.py:569)
cured_by: [pass constant_fold_uniform_value]
diagnoses:
  - release: 2.13.0+cpu
    stage: pass
    parts: [constant_fold_uniform_value]
    harm: result
    needs: [extreme, op mul, other=0, particular values, varied values]
    may_need: [other=, particular arguments]
    entry: constant_fold_uniform_value
    lines: {UniformValueConstantFolder._add_peephole_patterns: [23, 24, 25, 26, 27, 28, 30], UniformValueConstantFolder.add_node_replacement: [
        1, 2, 3], _has_self_referential_shape: [13, 14, 17], constant_fold_uniform_value: [2, 3, 7, 8,
        10, 19, 21, 23, 24, 28, 30, 31, 33, 36, 40, 41, 45, 46, 47, 48, 49, 53, 56, 59, 60, 66, 67, 69,
        73, 74, 76, 80, 82, 87, 91, 92, 93, 94, 95, 96, 97, 98, 102, 103, 104, 106, 107, 111, 112], constant_fold_uniform_value/<genexpr>: [
        0, 1, 2], constant_fold_uniform_value/<listcomp>: [0, 1, 2]}
triggers:
  - {ops: [mul], traits: [extreme]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      full_default = torch.ops.aten.full.default([1], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      return (full_default,)
also_named:
  - inductor/cpp/value/mul/extreme
  - inductor/cpp/value/softshrink/extreme
  - inductor/pass constant_fold_uniform_value/value/pointwise
  - inductor/pass constant_fold_uniform_value/value/pointwise/extreme
  - inductor/pass/constant_fold_uniform_value/result/op addcdiv,particular values,value=
other_programs:
  - title: softshrink on NaN, inf or huge values returns 0, not nan
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [.nan]}
      body:
        - y = softshrink(x)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: .nan
      compiled: 0.0
      float64: .nan
      wrong: 1 of 1
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: constant_fold_uniform_value (_inductor/fx_passes/joint_graph.py:569)
    cured_by: [pass constant_fold_uniform_value]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [constant_fold_uniform_value]
        harm: result
        needs: [extreme, op softshrink, particular values, varied values]
        may_need: [bool, op abs, op gt, op mul, op sign, op sub, op where, other=, other=0]
        entry: constant_fold_uniform_value
        lines: {UniformValueConstantFolder._add_peephole_patterns: [23, 24, 25, 26, 27, 28, 30], UniformValueConstantFolder.add_node_replacement: [
            1, 2, 3], _has_self_referential_shape: [13, 14, 17], constant_fold_uniform_value: [2, 3, 7,
            8, 10, 19, 21, 23, 24, 28, 30, 31, 33, 36, 40, 41, 45, 46, 47, 48, 49, 53, 56, 59, 60, 66,
            67, 69, 73, 74, 76, 80, 82, 87, 91, 92, 93, 94, 95, 96, 97, 98, 102, 103, 104, 106, 107, 111,
            112], constant_fold_uniform_value/<genexpr>: [0, 1, 2], constant_fold_uniform_value/<listcomp>: [
            0, 1, 2]}
    triggers:
      - {ops: [softshrink], traits: [extreme]}
    generated: |-
      def forward(self, arg0_1):
          abs_1 = torch.ops.aten.abs.default(arg0_1)
          gt = torch.ops.aten.gt.Scalar(abs_1, 0.5)
          sign = torch.ops.aten.sign.default(arg0_1)
          mul = torch.ops.aten.mul.Tensor(sign, 0.5)
          sub = torch.ops.aten.sub.Tensor(arg0_1, mul)
          full_default = torch.ops.aten.full.default([1], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          where = torch.ops.aten.where.self(gt, sub, full_default)
          return (where,)
  - title: addr with alpha=0 on NaN, inf or huge values returns 1, not nan
    kind: value
    severity: bug
    program:
      inputs:
        b: {dtype: float32, shape: [1], values: [.nan]}
        a: {dtype: float32, shape: [1], values: [1.0]}
        x: {dtype: float32, shape: [1], values: [1.0]}
      body:
        - y = addr(x, a, b, alpha=0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0, 0]
      eager: .nan
      compiled: 1.0
      float64: .nan
      wrong: 1 of 1
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: constant_fold_uniform_value (_inductor/fx_passes/joint_graph.py:569)
    cured_by: [pass constant_fold_uniform_value]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [constant_fold_uniform_value]
        harm: result
        needs: [extreme, op addr, particular arguments, particular values, varied values]
        may_need: [alpha=, alpha=0, op add, op expand, op mul, op outer, op reshape, other=, other=0,
          other=1, shape=, size 1, size=]
        entry: constant_fold_uniform_value
        lines: {UniformValueConstantFolder._add_peephole_patterns: [23, 24, 25, 26, 27, 28, 30], UniformValueConstantFolder.add_node_replacement: [
            1, 2, 3], _has_self_referential_shape: [13, 14, 17], constant_fold_uniform_value: [2, 3, 7,
            8, 10, 19, 21, 23, 24, 28, 30, 31, 33, 36, 40, 41, 45, 46, 47, 48, 49, 53, 56, 59, 60, 66,
            67, 69, 73, 74, 76, 80, 82, 87, 91, 92, 93, 94, 95, 96, 97, 98, 102, 103, 104, 106, 107, 111,
            112], constant_fold_uniform_value/<genexpr>: [0, 1, 2], constant_fold_uniform_value/<listcomp>: [
            0, 1, 2]}
    triggers:
      - {ops: [addr], traits: [extreme]}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          view = torch.ops.aten.reshape.default(arg1_1, [1, 1])
          mul_1 = torch.ops.aten.mul.Tensor(view, arg2_1)
          full_default = torch.ops.aten.full.default([1, 1], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          expand = torch.ops.aten.expand.default(arg0_1, [1, 1])
          mul = torch.ops.aten.mul.Tensor(expand, 1)
          return (mul,)
  - title: addcdiv with value=0 returns -1, not nan
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1], values: [-1.0]}
        a: {dtype: float32, shape: [1], values: [0.0]}
        b: {dtype: float32, shape: [1], values: [0.0]}
      body:
        - y = addcdiv(x, a, b, value=0)
      outputs: [y]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y
      element: [0]
      eager: .nan
      compiled: -1.0
      float64: .nan
      wrong: 1 of 1
      dynamo_same: true
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: constant_fold_uniform_value (_inductor/fx_passes/joint_graph.py:564)
    cured_by: [pass constant_fold_uniform_value]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pass
        parts: [constant_fold_uniform_value]
        harm: result
        needs: [op addcdiv, particular values, value=]
        may_need: [particular arguments, value=0]
        entry: constant_fold_uniform_value
        lines: {UniformValueConstantFolder._add_peephole_patterns: [23, 24, 25, 26, 27, 28, 30], UniformValueConstantFolder.add_node_replacement: [
            1, 2, 3], _has_self_referential_shape: [13, 14, 17], constant_fold_uniform_value: [31, 36,
            40, 41, 45, 46, 47, 48, 49, 53, 56, 59, 60, 66, 67, 69, 73, 74, 76, 80, 82, 87, 91, 92, 93,
            94, 95, 96, 97, 98, 102, 103, 104, 106, 107], constant_fold_uniform_value/<genexpr>: [0, 1,
            2], constant_fold_uniform_value/<listcomp>: [0, 1, 2]}
    triggers:
      - {ops: [addcdiv], traits: []}
    generated: |-
      def forward(self, arg0_1, arg1_1, arg2_1):
          div = torch.ops.aten.div.Tensor(arg1_1, arg2_1)
          full_default = torch.ops.aten.full.default([1], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          return (arg0_1,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/pass/constant_fold_uniform_value/result/op addcdiv,particular values,value=']
