format: 3
title: div then amax then sub with keepdim returns -1.266, not -1.241
kind: value
severity: bug
signature: inductor/pattern/div_softmax_pattern/result/dim=[],keepdim=True
replay: python -m fuzz replay crashes/value-amax-sub-35b259.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2], values: [-1.0, -2.0]}
    a: {dtype: float32, shape: [2], values: [-2.517641544342041, 2.3694589138031006]}
  body:
    - y1 = div(x, a)
    - y2 = amax(y1, [], True)
    - y3 = sub(y1, y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  element: [1]
  eager: -1.241271734237671
  compiled: -1.2661118507385254
  float64: -1.2412716958510606
  wrong: 1 of 2
  dynamo_same: false
  proved_by: runs of its ATen ops
first_wrong_stage: inductor
blame: div_softmax_pattern (_inductor/fx_passes/joint_graph.py:1261)
cured_by: [pattern div_softmax_pattern]
related:
  - value-amax-sub-3bfdc4.yaml
  - dtype-amax-sub-95d408.yaml
  - value-amax-sub-9ef743.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [div_softmax_pattern]
    harm: result
    needs: ['dim=[]', keepdim=True]
    may_need: [particular arguments, size 1]
    entry: div_softmax_pattern
    lines: {_preserve_scaled_softmax_nonfinite_semantics: [3, 4, 5], div_softmax_pattern: [1, 23], div_softmax_pattern/repl: [
        1, 2, 7, 10, 11, 13, 14, 16, 17, 18]}
triggers:
  - {ops: [amax, div, sub], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1):
      div_tensor = torch.ops.aten.div.Tensor(arg0_1, arg1_1)
      eq_tensor = torch.ops.aten.eq.Tensor(div_tensor, div_tensor)
      abs_default = torch.ops.aten.abs.default(div_tensor)
      ne_scalar = torch.ops.aten.ne.Scalar(abs_default, inf)
      mul_tensor_2 = torch.ops.aten.mul.Tensor(eq_tensor, ne_scalar)
      logical_not_default = torch.ops.aten.logical_not.default(mul_tensor_2)
      any_dims = torch.ops.aten.any.dims(logical_not_default, [], True)
      logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims)
      ge_scalar = torch.ops.aten.ge.Scalar(arg1_1, 0)
      scalar_tensor_default = torch.ops.aten.scalar_tensor.default(1, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
      neg_default = torch.ops.aten.neg.default(scalar_tensor_default)
      where_self = torch.ops.aten.where.self(ge_scalar, scalar_tensor_default, neg_default)
      mul_tensor = torch.ops.aten.mul.Tensor(arg0_1, where_self)
      amax_default = torch.ops.aten.amax.default(mul_tensor, [], True)
      sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor, amax_default)
      mul_tensor_1 = torch.ops.aten.mul.Tensor(where_self, arg1_1)
      div_tensor_1 = torch.ops.aten.div.Tensor(sub_tensor, mul_tensor_1)
      amax_default_1 = torch.ops.aten.amax.default(div_tensor, [], True)
      sub_tensor_1 = torch.ops.aten.sub.Tensor(div_tensor, amax_default_1)
      where_self_1 = torch.ops.aten.where.self(logical_not_default_1, div_tensor_1, sub_tensor_1)
      return (where_self_1,)
upstream: null
