format: 3
title: max then scatter_add gives the gradient all zeros, not None
kind: gradient
severity: bug
reason: all zeros in place of None
signature: inductor/gradient/all zeros in place of None
replay: python -m fuzz replay crashes/gradient-max-scatter_add-a9bef6.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1, 1], requires_grad: true, values: [-1.0]}
    a: {dtype: float32, shape: [1, 1], values: [0.0]}
    b: {dtype: int64, shape: [1, 1], values: [0]}
    c: {dtype: float32, shape: [1, 1], requires_grad: true, values: [-1.0]}
  body:
    - y1, y2 = max(x, dim=0)
    - y3 = scatter_add(a, -2, b, c)
  outputs: [y1, y3]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: c
  eager: None
  compiled: all zeros
  aspect: no_gradient
first_wrong_stage: aot_eager
related:
  - gradient-clone-to-d9d44c.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: result
    words: all zeros in place of None
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=0, fill_value=1, integer, layout=, memory_format=,
      pin_memory=False, size 1, size=, 'size=[]']
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: result
    words: all zeros in place of None
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=0, fill_value=1, integer, layout=, memory_format=,
      pin_memory=False, size 1, size=, 'size=[]']
triggers:
  - {ops: [max, scatter_add], traits: [backward, integer]}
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
  def forward(self, args_list):
      args_iter = iter(args_list)
      primals_1 = next(args_iter)
      primals_3 = next(args_iter)
      tangents_1 = next(args_iter)
      tangents_2 = next(args_iter)
      args_list.clear()
      gather = torch.ops.aten.gather.default(tangents_2, -2, primals_3)
      unsqueeze = torch.ops.aten.unsqueeze.default(tangents_1, 0)
      max_1 = torch.ops.aten.max.dim(primals_1, 0)
      getitem_1 = max_1[1]
      unsqueeze_1 = torch.ops.aten.unsqueeze.default(getitem_1, 0)
      new_zeros = torch.ops.aten.new_zeros.default(unsqueeze, [1, 1])
      scatter = torch.ops.aten.scatter.src(new_zeros, 0, unsqueeze_1, unsqueeze)
      return (scatter, None, None, gather)
upstream: null
