format: 2
title: 'lerp_ then sub then setitem raises RuntimeError: increment_version expects each... (interpreted)'
kind: error
severity: bug
reason: 'RuntimeError: increment_version expects each element of the iterable to be a tensor in graph.increment_version < codegen._runtime_wrapper'
signature: 'inductor/error/RuntimeError: increment_version expects each element of the iterable to be a tensor in graph'
replay: python -m fuzz replay crashes/error-sub-setitem-ff3811.yaml
program:
  inputs:
    e: {dtype: int64, shape: [1], held: parameter, values: [-1]}
    x1: {dtype: int64, shape: [1], values: [0]}
    x2: {dtype: float32, shape: [1], values: [1.0]}
    x: {dtype: float32, shape: [3, 1], held: buffer, values: [-2.0, 0.0, -1.0]}
    base: {dtype: float32, shape: [3, 2], values: [1.0, -2.0, 0.0, -3.0, -1.0, 2.0]}
    b: {dtype: float32, shape: [1, 3], values: [0.0, 1.0, 2.0]}
    base2: {dtype: float32, shape: [3], values: [0.0, -1.0, -2.0]}
  setup:
    - a = base[..., ::2]
    - d = as_strided(base2, [3, 1], [1, 1], 0)
    - c = as_strided(base2, [1, 1], [1, 1], 1)
  around:
    - no_grad()
  body:
    - lerp_(x, a, 0.25)
    - y = sub(b, c)
    - d[e, x1] = x2
  outputs: [y]
compile: {backend: triton-interpreter, device: cpu, dynamic: true, options: {freezing: true}}
divergence:
  frames: [graph.increment_version, codegen._runtime_wrapper]
  exception: RuntimeError
  message: increment_version expects each element of the iterable to be a tensor
  raised_in: increment_version (autograd/graph.py)
first_wrong_stage: triton-interpreter
blame: raised in increment_version (autograd/graph.py)
triggers:
  - {ops: [lerp_, setitem, sub], traits: [aliased, dynamic, freezing, fused, module, strided, under-no_grad]}
seen:
  - device: cpu
    model: interpreted
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, triton: 3.7.1}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, arg0_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1, arg7_1):
      as_strided = torch.ops.aten.as_strided.default(arg0_1, [1, 1], [1, 1], 1)
      as_strided_1 = torch.ops.aten.as_strided.default(arg0_1, [3, 1], [1, 1], 0)
      sub = torch.ops.aten.sub.Tensor(arg4_1, arg3_1)
      add_3 = torch.ops.aten.add.Tensor(arg3_1, sub, alpha = 0.25)
      sub_1 = torch.ops.aten.sub.Tensor(arg5_1, as_strided)
      view = torch.ops.aten.reshape.default(arg7_1, [])
      index_put = torch.ops.aten.index_put.default(as_strided_1, [arg2_1, arg6_1], view)
      as_strided_scatter = torch.ops.aten.as_strided_scatter.default(arg0_1, index_put, [3, 1], [1, 1], 0)
      copy_ = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
      copy__1 = torch.ops.aten.copy_.default(arg3_1, add_3)
      return (sub_1,)
upstream: null
