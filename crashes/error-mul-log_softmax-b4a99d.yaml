format: 3
title: 'mul then log_softmax of a 0-d tensor with dynamic shapes raises IndexError: list index out of range'
kind: error
severity: bug
reason: 'IndexError: list index out of range in joint_graph.<genexpr> < joint_graph._other_is_broadcasted_in_dim'
signature: 'inductor/error/IndexError: list index out of range in joint_graph'
replay: python -m fuzz replay crashes/error-mul-log_softmax-b4a99d.yaml
program:
  inputs:
    a: -1.0
    x: {dtype: float32, shape: [], values: [0.0]}
  body:
    - y1 = mul(x, a)
    - y2 = log_softmax(y1, dim=-1)
  outputs: [y2]
  later_calls:
    - inputs:
        a: 0.0
        x: {dtype: float32, shape: [], values: [0.0]}
compile: {backend: inductor, device: cpu}
divergence:
  message: list index out of range
  frames: [joint_graph.<genexpr>, joint_graph._other_is_broadcasted_in_dim]
  exception: IndexError
  raised_in: <genexpr> (_inductor/fx_passes/joint_graph.py)
first_wrong_stage: inductor
blame: _log_softmax, in the decomposition of aten._log_softmax.default (_decomp/decompositions.py:1399)
cured_by: [decomposition aten._log_softmax.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten._log_softmax]
    harm: error
    words: 'IndexError: list index out of range in joint_graph'
    gist: list index out of range
    needs: [0-d, dynamic]
    may_need: [dim=negative, half_to_float=False, particular arguments, particular sizes]
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten._log_softmax]
    harm: error
    words: 'IndexError: list index out of range in joint_graph'
    gist: list index out of range
    needs: [0-d, dynamic]
    may_need: [dim=negative, half_to_float=False, particular arguments, particular sizes]
triggers:
  - {ops: [log_softmax, mul], traits: [dynamic]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      mul_tensor = torch.ops.aten.mul.Tensor(arg0_1, -1.0)
      eq_tensor = torch.ops.aten.eq.Tensor(mul_tensor, mul_tensor)
      abs_default = torch.ops.aten.abs.default(mul_tensor)
      ne_scalar = torch.ops.aten.ne.Scalar(abs_default, inf)
      mul_tensor_3 = torch.ops.aten.mul.Tensor(eq_tensor, ne_scalar)
      logical_not_default = torch.ops.aten.logical_not.default(mul_tensor_3)
      any_dims = torch.ops.aten.any.dims(logical_not_default, [-1], True)
      logical_not_default_1 = torch.ops.aten.logical_not.default(any_dims)
      mul_tensor_1 = torch.ops.aten.mul.Tensor(arg0_1, -1)
      amax_default = torch.ops.aten.amax.default(mul_tensor_1, [-1], True)
      sub_tensor = torch.ops.aten.sub.Tensor(mul_tensor_1, amax_default)
      mul_tensor_2 = torch.ops.aten.mul.Tensor(sub_tensor, 1.0)
      amax_default_1 = torch.ops.aten.amax.default(mul_tensor, [-1], True)
      sub_tensor_1 = torch.ops.aten.sub.Tensor(mul_tensor, amax_default_1)
      where_self = torch.ops.aten.where.self(logical_not_default_1, mul_tensor_2, sub_tensor_1)
      exp = torch.ops.aten.exp.default(where_self)
      sum_1 = torch.ops.aten.sum.dim_IntList(exp, [-1], True)
      log = torch.ops.aten.log.default(sum_1)
      sub_1 = torch.ops.aten.sub.Tensor(where_self, log)
      return (sub_1,)
also_named:
  - 'inductor/cpp/feature floats as tensors/error/IndexError: list index out of range in joint_graph'
  - 'inductor/cpp/feature floats as tensors/error/log_softmax+mul/IndexError: list index out of range
    in joint_graph'
  - 'inductor/error/IndexError: list index out of range in joint_graph.<genexpr> < joint_graph._other_is_broadcasted_in_dim'
upstream: null
