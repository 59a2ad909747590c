format: 3
title: mul then aminmax with keepdim then sub of a uint8 tensor returns -727.3, not 0
kind: value
severity: bug
signature: inductor/pattern/mul_softmax_pattern/result/integer,keepdim=True
replay: python -m fuzz replay crashes/value-aminmax-sub-61dec1.yaml
program:
  inputs:
    x: {dtype: uint8, shape: [2], values: [1, 0]}
    a: {dtype: float32, shape: [1], values: [-2.852277994155884]}
  body:
    - y1 = mul(x, a)
    - y2, y3 = aminmax(y1, keepdim=True)
    - y4 = sub(y1, y3)
  outputs: [y4]
compile: {backend: inductor, device: cpu}
divergence:
  where: y4
  element: [1]
  eager: 0.0
  compiled: -727.3308715820312
  float64: 0.0
  wrong: 2 of 2
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: mul_softmax_pattern (_inductor/fx_passes/joint_graph.py:1226)
cured_by: [pattern mul_softmax_pattern]
related:
  - stride-amax-sub-2cde72.yaml
  - value-amax-sub-d8eeab.yaml
  - dtype-amax-sub-95d408.yaml
  - value-amax-sub-9ef743.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [mul_softmax_pattern]
    harm: result
    needs: [integer, keepdim=True]
    may_need: [size 1]
    entry: mul_softmax_pattern
    lines: {_preserve_scaled_softmax_nonfinite_semantics: [3, 4, 5], mul_softmax_pattern: [1, 23], mul_softmax_pattern/repl: [
        1, 2, 7, 10, 11, 13, 14, 16, 17, 18]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [mul_softmax_pattern]
    harm: result
    needs: [integer, keepdim=True]
    may_need: [size 1]
    entry: mul_softmax_pattern
    lines: {_preserve_scaled_softmax_nonfinite_semantics: [3, 4, 5], mul_softmax_pattern: [1, 23], mul_softmax_pattern/repl: [
        1, 2, 7, 10, 11, 13, 14, 16, 17, 18]}
triggers:
  - {ops: [aminmax, mul, sub], traits: [integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      mul_tensor = torch.ops.aten.mul.Tensor(arg0_1, arg1_1)
      eq_tensor = torch.ops.aten.eq.Tensor(mul_tensor, mul_tensor)
      abs_default = torch.ops.aten.abs.default(mul_tensor)
      ne_scalar = torch.ops.aten.ne.Scalar(abs_default, inf)
      mul_tensor_4 = torch.ops.aten.mul.Tensor(eq_tensor, ne_scalar)
      logical_not_default = torch.ops.aten.logical_not.default(mul_tensor_4)
      any_dims = torch.ops.aten.any.dims(logical_not_default, [], True)
      logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims)
      ge_scalar = torch.ops.aten.ge.Scalar(arg1_1, 0)
      scalar_tensor_default = torch.ops.aten.scalar_tensor.default(1, dtype = torch.uint8, device = device(type='cpu'), pin_memory = False)
      neg_default = torch.ops.aten.neg.default(scalar_tensor_default)
      where_self = torch.ops.aten.where.self(ge_scalar, scalar_tensor_default, neg_default)
      mul_tensor_1 = torch.ops.aten.mul.Tensor(arg0_1, where_self)
      amax_default = torch.ops.aten.amax.default(mul_tensor_1, [], True)
      sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor_1, amax_default)
      mul_tensor_2 = torch.ops.aten.mul.Tensor(where_self, arg1_1)
      mul_tensor_3 = torch.ops.aten.mul.Tensor(sub_tensor, mul_tensor_2)
      amax_default_1 = torch.ops.aten.amax.default(mul_tensor, [], True)
      sub_tensor_1 = torch.ops.aten.sub.Tensor(mul_tensor, amax_default_1)
      where_self_1 = torch.ops.aten.where.self(logical_not_default_1, mul_tensor_3, sub_tensor_1)
      return (where_self_1,)
other_programs:
  - title: mul then amax then sub with keepdim of an int64 tensor returns 2.306e+19, not -2.306e+19
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: int64, shape: [3, 3, 3], values: [7, 0, 2, 1, 1, 1, 1, -1, -9223372036854775808, 2,
            3, 2, 3, 4611686018427387903, 0, 0, 0, 3, 3, 0, -1, 1, -1, 2, 7, 1, 3]}
      body:
        - y1 = mul(x, 2.5)
        - y2 = amax(y1, -3, True)
        - y3 = sub(y1, y2)
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y3
      element: [0, 2, 2]
      eager: -2.305843009213694e+19
      compiled: 2.305843009213694e+19
      float64: -2.305843009213694e+19
      wrong: 1 of 27
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: inductor
    blame: mul_softmax_pattern (_inductor/fx_passes/joint_graph.py:1226)
    cured_by: [pattern mul_softmax_pattern]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [mul_softmax_pattern]
        harm: result
        needs: [integer, keepdim=True, particular values, varied values]
        may_need: [other=, size 1]
        entry: mul_softmax_pattern
        lines: {_preserve_scaled_softmax_nonfinite_semantics: [3, 4, 5], mul_softmax_pattern: [1, 23],
          mul_softmax_pattern/repl: [1, 2, 7, 8, 13, 14, 16, 17, 18]}
    triggers:
      - {ops: [amax, mul, sub], traits: [integer]}
    generated: |-
      def forward(self, arg0_1):
          mul_tensor = torch.ops.aten.mul.Tensor(arg0_1, 2.5)
          eq_tensor = torch.ops.aten.eq.Tensor(mul_tensor, mul_tensor)
          abs_default = torch.ops.aten.abs.default(mul_tensor)
          ne_scalar = torch.ops.aten.ne.Scalar(abs_default, inf)
          mul_tensor_3 = torch.ops.aten.mul.Tensor(eq_tensor, ne_scalar)
          logical_not_default = torch.ops.aten.logical_not.default(mul_tensor_3)
          any_dims = torch.ops.aten.any.dims(logical_not_default, [-3], True)
          logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims)
          mul_tensor_1 = torch.ops.aten.mul.Tensor(arg0_1, 1)
          amax_default = torch.ops.aten.amax.default(mul_tensor_1, [-3], True)
          sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor_1, amax_default)
          mul_tensor_2 = torch.ops.aten.mul.Tensor(sub_tensor, 2.5)
          amax_default_1 = torch.ops.aten.amax.default(mul_tensor, [-3], True)
          sub_tensor_1 = torch.ops.aten.sub.Tensor(mul_tensor, amax_default_1)
          where_self = torch.ops.aten.where.self(logical_not_default_1, mul_tensor_2, sub_tensor_1)
          return (where_self,)
upstream: null
