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
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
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
also_named:
  - inductor/aot-autograd/result/graph-breaks,op adaptive_max_pool2d,op amin,op angle,op getitem,op graph_break,op
    matmul,op repeat,op slice_scatter,particular arguments,particular values
other_programs:
  - title: getitem then repeat then matmul on NaN, inf or huge values gives a NaN gradient (triton-interpreter@sm90,
      simulated)
    kind: gradient
    severity: bug
    program:
      inputs:
        b: {dtype: float32, shape: [2], requires_grad: true, values: [1.0, 0.0]}
        a: {dtype: float32, shape: [8, 2, 1], requires_grad: true, values: [-5.0, -4.0, 4.0, 0.0, 6.0,
            5.0, 3.0, 1.0, 2.0, -1.0, 7.0, -2.0, -3.0, -6.0, -7.0, 8.0]}
        x: {dtype: float32, shape: [8, 2, 2], requires_grad: true, values: [1.1754943508222875e-38, 1.0,
            -0.0, -1.0, -1.0, 2.5, 0.5, -1.0, -1.0, 1.0, -0.5, 0.0, 0.0, 2.0, -0.0, 2.0, .inf, 2.5, 0.5,
            -1.0, 0.0, -0.5, 0.5, -1.0, 2.0, 1.0, 0.5, 0.0, 0.0, 0.0, 1.0, .nan]}
      body:
        - y1 = slice_scatter(x, a, dim=2, start=-3, end=None, step=3)
        - y2 = adaptive_max_pool2d(y1, [5, 2])
        - y3 = amin(y2, dim=0, keepdim=True)
        - y4 = neg(y3)
        - graph_break()
        - y5 = angle(y4)
        - y6 = y5[..., 1:-1, 1:-1:2]
        - y7 = repeat(y6, [2, 0, 1])
        - y8 = matmul(y2, b)
      outputs: [y8, y1, y2]
      backward: true
    compile: {backend: triton-interpreter@sm90, device: cpu, fullgraph: false}
    divergence:
      where: x
      element: [0, 0, 1]
      eager: 0.0
      compiled: .nan
      float64: 0.0
      wrong: 15 of 32
      dynamo_same: false
      proved_by: exact arithmetic
    first_wrong_stage: aot_eager
    diagnoses:
      - release: 2.16.0+cu132
        stage: aot-autograd
        harm: result
        needs: [graph-breaks, op adaptive_max_pool2d, op amin, op angle, op getitem, op graph_break, op
            matmul, op repeat, op slice_scatter, particular arguments, particular values, varied values]
        may_need: [0-d, bool, device=, dtype=, empty, end=, end=negative, extreme, fill_value=, fill_value=0,
          fill_value=1, integer, keepdim=True, layout=, memory_format=, op _unsafe_view, op adaptive_max_pool2d_backward,
          op alias, op copy, op detach, op expand, op full, op full_like, op isnan, op mul, op mv, op
            neg, op new_empty_strided, op ones_like, op permute, op scalar_tensor, op signbit, op slice,
          op sum, op t, op to, op transpose, op view, op where, op zeros, other=, other=0, output_size=,
          pin_memory=False, repeats=, s=, s=0, self=, size 1, size=, 'size=[]', sliced, start=, start=1,
          start=negative, step=, stride=, strided]
    triggers:
      - {ops: [adaptive_max_pool2d, amin, angle, getitem, graph_break, matmul, repeat, slice_scatter],
        traits: [backward, empty, extreme, graph-breaks]}
    generated: |-
      def forward(self, args_list):
          args_iter = iter(args_list)
          slice_scatter = next(args_iter)
          getitem_1 = next(args_iter)
          eq = next(args_iter)
          tangents_1 = next(args_iter)
          tangents_2 = next(args_iter)
          tangents_3 = next(args_iter)
          args_list.clear()
          neg_1 = torch.ops.aten.neg.default(tangents_3)
          sum_1 = torch.ops.aten.sum.dim_IntList(eq, [0], True)
          div = torch.ops.aten.div.Tensor(neg_1, sum_1)
          mul = torch.ops.aten.mul.Tensor(div, eq)
          add = torch.ops.aten.add.Tensor(tangents_2, mul)
          adaptive_max_pool2d_backward = torch.ops.aten.adaptive_max_pool2d_backward.default(add, slice_scatter, getitem_1)
          add_1 = torch.ops.aten.add.Tensor(tangents_1, adaptive_max_pool2d_backward)
          zeros = torch.ops.aten.zeros.default([8, 2, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
          slice_scatter_1 = torch.ops.aten.slice_scatter.default(add_1, zeros, 2, -3, None, 3)
          slice_1 = torch.ops.aten.slice.Tensor(add_1, 2, -3, None, 3)
          return (slice_scatter_1, slice_1)
upstream: null
# This join is model-labelled.
same_as: ['inductor/aot-autograd/result/graph-breaks,op adaptive_max_pool2d,op amin,op angle,op getitem,op
    graph_break,op matmul,op repeat,op slice_scatter,particular arguments,particular values']
