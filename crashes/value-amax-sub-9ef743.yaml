format: 3
title: div then amax then sub on NaN, inf or huge values returns -inf, not -1.361e+38
kind: value
severity: bug
signature: inductor/pattern div_softmax_pattern/value/extreme
replay: python -m fuzz replay crashes/value-amax-sub-9ef743.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 2], values: [3.4028234663852886e+38, -3.4028234663852886e+38]}
  body:
    - y1 = div(x, 5)
    - y2 = amax(y1, 1, True)
    - y3 = sub(y1, y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  element: [0, 1]
  eager: -1.3611293865541154e+38
  compiled: -.inf
  float64: -1.3611293865541154e+38
  wrong: 1 of 2
  dynamo_same: false
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: div_softmax_pattern (_inductor/fx_passes/joint_graph.py:1261)
cured_by: [pattern div_softmax_pattern]
related:
  - value-amax-sub-3bfdc4.yaml
  - stride-amax-sub-2cde72.yaml
  - value-amax-sub-35b259.yaml
  - value-amax-sub-d8eeab.yaml
  - value-aminmax-sub-61dec1.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [div_softmax_pattern]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [keepdim=True, other=, particular arguments, size 1]
    entry: div_softmax_pattern
    lines: {_preserve_scaled_softmax_nonfinite_semantics: [3, 4, 5], div_softmax_pattern: [1, 23], div_softmax_pattern/repl: [
        1, 2, 7, 8, 13, 14, 16, 17, 18]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [div_softmax_pattern]
    harm: result
    needs: [extreme, particular values, varied values]
    may_need: [keepdim=True, other=, particular arguments, size 1]
    entry: div_softmax_pattern
    lines: {_preserve_scaled_softmax_nonfinite_semantics: [3, 4, 5], div_softmax_pattern: [1, 23], div_softmax_pattern/repl: [
        1, 2, 7, 8, 13, 14, 16, 17, 18]}
triggers:
  - {ops: [amax, div, sub], traits: [extreme]}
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
  def forward(self, arg0_1):
      div_tensor = torch.ops.aten.div.Tensor(arg0_1, 5)
      eq_tensor = torch.ops.aten.eq.Tensor(div_tensor, div_tensor)
      abs_default = torch.ops.aten.abs.default(div_tensor)
      ne_scalar = torch.ops.aten.ne.Scalar(abs_default, inf)
      mul_tensor_1 = torch.ops.aten.mul.Tensor(eq_tensor, ne_scalar)
      logical_not_default = torch.ops.aten.logical_not.default(mul_tensor_1)
      any_dims = torch.ops.aten.any.dims(logical_not_default, [1], True)
      logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims)
      mul_tensor = torch.ops.aten.mul.Tensor(arg0_1, 1)
      amax_default = torch.ops.aten.amax.default(mul_tensor, [1], True)
      sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor, amax_default)
      div_tensor_1 = torch.ops.aten.div.Tensor(sub_tensor, 5)
      amax_default_1 = torch.ops.aten.amax.default(div_tensor, [1], True)
      sub_tensor_1 = torch.ops.aten.sub.Tensor(div_tensor, amax_default_1)
      where_self = torch.ops.aten.where.self(logical_not_default_1, div_tensor_1, sub_tensor_1)
      return (where_self,)
also_named:
  - inductor/pattern mul_softmax_pattern/value/extreme
  - inductor/pattern/mul_softmax_pattern/result/extreme,keepdim=True
other_programs:
  - title: mul then amax then sub with keepdim on NaN, inf or huge values returns -inf, not -2.354e+38
    kind: value
    severity: bug
    program:
      inputs:
        x: {dtype: float32, shape: [1, 1], values: [0.345869779586792]}
        a: {dtype: float32, shape: [2, 1], values: [3.4028234663852886e+38, -3.4028234663852886e+38]}
      body:
        - y1 = mul(x, a)
        - y2 = amax(y1, -2, True)
        - y3 = sub(y1, y2)
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y3
      element: [1, 0]
      eager: -2.3538675420602413e+38
      compiled: -.inf
      float64: -2.3538676045828865e+38
      wrong: 1 of 2
      dynamo_same: false
      proved_by: runs of its ATen ops
    first_wrong_stage: inductor
    blame: mul_softmax_pattern (_inductor/fx_passes/joint_graph.py:1226)
    cured_by: [pattern mul_softmax_pattern]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [mul_softmax_pattern]
        harm: result
        needs: [extreme, keepdim=True, particular values, varied values]
        may_need: [size 1]
        entry: mul_softmax_pattern
        lines: {_preserve_scaled_softmax_nonfinite_semantics: [3, 4, 5], mul_softmax_pattern: [1, 23],
          mul_softmax_pattern/repl: [1, 2, 7, 10, 11, 13, 14, 16, 17, 18]}
      - release: 2.13.0+cpu
        stage: pattern
        parts: [mul_softmax_pattern]
        harm: result
        needs: [extreme, keepdim=True, particular values, varied values]
        may_need: [size 1]
        entry: mul_softmax_pattern
        lines: {_preserve_scaled_softmax_nonfinite_semantics: [3, 4, 5], mul_softmax_pattern: [1, 23],
          mul_softmax_pattern/repl: [1, 2, 7, 10, 11, 13, 14, 16, 17, 18]}
    triggers:
      - {ops: [amax, mul, sub], traits: [extreme]}
    generated: |-
      def forward(self, arg0_1, arg1_1):
          mul_tensor = torch.ops.aten.mul.Tensor(arg1_1, arg0_1)
          eq_tensor = torch.ops.aten.eq.Tensor(mul_tensor, mul_tensor)
          abs_default = torch.ops.aten.abs.default(mul_tensor)
          ne_scalar = torch.ops.aten.ne.Scalar(abs_default, inf)
          mul_tensor_4 = torch.ops.aten.mul.Tensor(eq_tensor, ne_scalar)
          logical_not_default = torch.ops.aten.logical_not.default(mul_tensor_4)
          any_dims = torch.ops.aten.any.dims(logical_not_default, [-2], True)
          logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims)
          ge_scalar = torch.ops.aten.ge.Scalar(arg0_1, 0)
          scalar_tensor_default = torch.ops.aten.scalar_tensor.default(1, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
          neg_default = torch.ops.aten.neg.default(scalar_tensor_default)
          where_self = torch.ops.aten.where.self(ge_scalar, scalar_tensor_default, neg_default)
          mul_tensor_1 = torch.ops.aten.mul.Tensor(arg1_1, where_self)
          amax_default = torch.ops.aten.amax.default(mul_tensor_1, [-2], True)
          sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor_1, amax_default)
          mul_tensor_2 = torch.ops.aten.mul.Tensor(where_self, arg0_1)
          mul_tensor_3 = torch.ops.aten.mul.Tensor(sub_tensor, mul_tensor_2)
          amax_default_1 = torch.ops.aten.amax.default(mul_tensor, [-2], True)
          sub_tensor_1 = torch.ops.aten.sub.Tensor(mul_tensor, amax_default_1)
          where_self_1 = torch.ops.aten.where.self(logical_not_default_1, mul_tensor_3, sub_tensor_1)
          return (where_self_1,)
upstream: null
# This join is model-labelled.
same_as: ['inductor/pattern/mul_softmax_pattern/result/extreme,keepdim=True']
