format: 3
title: nll_loss with reduction='none' of a transposed tensor returns the wrong strides
kind: stride
severity: bug
signature: inductor/decomposition aten.nll_loss2d_forward.default/stride
replay: python -m fuzz replay crashes/stride-nll_loss-c9fdaa.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2, 2, 2], values: [6.0, -6.0, 3.0, -2.0, -4.0, -7.0, -1.0, 2.0, -5.0,
        0.0, 5.0, 4.0, -8.0, -3.0, -9.0, 1.0]}
    base: {dtype: int64, shape: [2, 2, 2], values: [1, 1, 1, 0, 1, 0, 0, 0]}
  setup:
    - a = permute(base, [0, 2, 1])
  body:
    - y = nll_loss(x, a, reduction='none')
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: [4, 2, 1]
  compiled: [4, 1, 2]
  breaks: a later view(-1) raises
first_wrong_stage: aot_eager_decomp_partition
blame: _nll_loss_forward, in the decomposition of aten.nll_loss2d_forward.default (_decomp/decompositions.py:4963)
cured_by: [decomposition aten.nll_loss2d_forward.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.nll_loss2d_forward]
    harm: stride
    needs: [reduction=0, strided]
    may_need: [ignore_index=, ignore_index=negative, integer, particular values, reduction=, varied values]
    entry: nll_loss2d_forward
    lines: {_nll_loss_forward: [34, 35], nll_loss2d_forward: [9]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.nll_loss2d_forward]
    harm: stride
    needs: [reduction=0, strided]
    may_need: [ignore_index=, ignore_index=negative, integer, particular values, reduction=, varied values]
    entry: nll_loss2d_forward
    lines: {_nll_loss_forward: [34, 35], nll_loss2d_forward: [9]}
triggers:
  - {ops: [nll_loss], traits: [integer, strided]}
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
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      ne = torch.ops.aten.ne.Scalar(arg1_1, -100)
      scalar_tensor = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
      where = torch.ops.aten.where.self(ne, arg1_1, scalar_tensor)
      unsqueeze = torch.ops.aten.unsqueeze.default(where, 1)
      gather = torch.ops.aten.gather.default(arg0_1, 1, unsqueeze)
      squeeze = torch.ops.aten.squeeze.dim(gather, 1)
      neg = torch.ops.aten.neg.default(squeeze)
      ne_1 = torch.ops.aten.ne.Scalar(arg1_1, -100)
      scalar_tensor_1 = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
      where_1 = torch.ops.aten.where.self(ne_1, neg, scalar_tensor_1)
      return (where_1,)
also_named:
  - inductor/decomposition/stride/nll_loss
upstream: null
