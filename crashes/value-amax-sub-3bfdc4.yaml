format: 3
title: div then amax then sub with keepdim of an int8 tensor returns 238, not -274
kind: value
severity: bug
signature: inductor/pattern div_softmax_pattern/value
replay: python -m fuzz replay crashes/value-amax-sub-3bfdc4.yaml
program:
  inputs:
    x: {dtype: int8, shape: [6], values: [-16, -66, -89, 48, 47, 10]}
  body:
    - y1 = div(x, -0.5)
    - y2 = amax(y1, -1, True)
    - y3 = sub(y1, y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  where: y3
  element: [3]
  eager: -274.0
  compiled: 238.0
  float64: -274.0
  wrong: 2 of 6
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: div_softmax_pattern (_inductor/fx_passes/joint_graph.py:1261)
cured_by: [pattern div_softmax_pattern]
related:
  - value-amax-sub-35b259.yaml
  - value-amax-sub-9ef743.yaml
  - dtype-amax-sub-95d408.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [div_softmax_pattern]
    harm: result
    needs: [integer, keepdim=True, varied values]
    may_need: [other=, size 1]
    entry: div_softmax_pattern
    lines: {_preserve_scaled_softmax_nonfinite_semantics: [3, 4, 5], div_softmax_pattern: [1, 23], div_softmax_pattern/repl: [
        1, 2, 7, 8, 13, 14, 16, 17, 18]}
  - release: 2.13.0+cpu
    stage: pattern
    parts: [div_softmax_pattern]
    harm: result
    needs: [integer, keepdim=True, varied values]
    may_need: [other=, size 1]
    entry: div_softmax_pattern
    lines: {_preserve_scaled_softmax_nonfinite_semantics: [3, 4, 5], div_softmax_pattern: [1, 23], div_softmax_pattern/repl: [
        1, 2, 7, 8, 13, 14, 16, 17, 18]}
triggers:
  - {ops: [amax, div, sub], traits: [integer]}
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
      div_tensor = torch.ops.aten.div.Tensor(arg0_1, -0.5)
      eq_tensor = torch.ops.aten.eq.Tensor(div_tensor, div_tensor)
      abs_default = torch.ops.aten.abs.default(div_tensor)
      ne_scalar = torch.ops.aten.ne.Scalar(abs_default, inf)
      mul_tensor_1 = torch.ops.aten.mul.Tensor(eq_tensor, ne_scalar)
      logical_not_default = torch.ops.aten.logical_not.default(mul_tensor_1)
      any_dims = torch.ops.aten.any.dims(logical_not_default, [-1], True)
      logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims)
      mul_tensor = torch.ops.aten.mul.Tensor(arg0_1, -1)
      amax_default = torch.ops.aten.amax.default(mul_tensor, [-1], True)
      sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor, amax_default)
      div_tensor_1 = torch.ops.aten.div.Tensor(sub_tensor, 0.5)
      amax_default_1 = torch.ops.aten.amax.default(div_tensor, [-1], True)
      sub_tensor_1 = torch.ops.aten.sub.Tensor(div_tensor, amax_default_1)
      where_self = torch.ops.aten.where.self(logical_not_default_1, div_tensor_1, sub_tensor_1)
      return (where_self,)
also_named:
  - 'inductor/pattern/div_softmax_pattern/NotImplementedError: Negation, the - operator, on a bool tensor
    is not supported. in _refs/bool,keepdim=True'
other_programs:
  - title: 'div then amax then sub with keepdim of a 0-d bool tensor raises NotImplementedError: Negation'
    kind: error
    severity: bug
    reason: 'NotImplementedError: Negation, the - operator, on a bool tensor is not supported. If you
      are trying to invert a mask, use the ~ or  in _refs._neg_meta < _refs._ref'
    program:
      inputs:
        a: {dtype: float32, shape: [], values: [0.0]}
        x: {dtype: bool, shape: [1], values: [true]}
      body:
        - y1 = div(x, a)
        - y2 = amax(y1, 0, True)
        - y3 = sub(y1, y2)
      outputs: [y3]
    compile: {backend: inductor, device: cpu}
    divergence:
      message: Negation, the `-` operator, on a bool tensor is not supported. If you are trying to invert
        a mask, use the `~` or `logical_not()` operator instead.
      frames: [_refs._neg_meta, _refs._ref]
      exception: NotImplementedError
      raised_in: _neg_meta (_refs/__init__.py)
    first_wrong_stage: inductor
    blame: div_softmax_pattern (_inductor/fx_passes/joint_graph.py:1261)
    cured_by: [pattern div_softmax_pattern]
    diagnoses:
      - release: 2.16.0+cu132
        stage: pattern
        parts: [div_softmax_pattern]
        harm: error
        words: 'NotImplementedError: Negation, the - operator, on a bool tensor is not supported. in _refs'
        gist: Negation, the - operator, on a bool tensor is not supported. If you are trying to invert
          a mask, use the ~ or logical_not operator instead.
        needs: [bool, keepdim=True]
        may_need: [extreme, particular arguments, size 1]
    triggers:
      - {ops: [amax, div, sub], traits: [bool, extreme]}
upstream: null
# This join is model-labelled.
same_as: ['inductor/pattern/div_softmax_pattern/NotImplementedError: Negation, the - operator, on a bool
    tensor is not supported. in _refs/bool,keepdim=True']
