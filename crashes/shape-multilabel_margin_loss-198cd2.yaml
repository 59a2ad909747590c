format: 3
title: multilabel_margin_loss with reduction='none' returns shape [1], not []
kind: shape
severity: bug
signature: inductor/decomposition aten.multilabel_margin_loss_forward.default/shape
replay: python -m fuzz replay crashes/shape-multilabel_margin_loss-198cd2.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    a: {dtype: int64, shape: [1], values: [0]}
  body:
    - y = multilabel_margin_loss(x, a, reduction='none')
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: []
  compiled: [1]
first_wrong_stage: aot_eager
blame: multilabel_margin_loss_forward, in the decomposition of aten.multilabel_margin_loss_forward.default (_decomp/decompositions.py:5978)
cured_by: [decomposition aten.multilabel_margin_loss_forward.default]
related:
  - value-multilabel_margin_loss-504ea3.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.multilabel_margin_loss_forward]
    harm: result
    needs: [reduction=0]
    may_need: [integer, particular values, reduction=, varied values]
    entry: multilabel_margin_loss_forward
    lines: {multilabel_margin_loss_forward: [44, 47]}
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.multilabel_margin_loss_forward]
    harm: result
    needs: [reduction=0]
    may_need: [integer, particular values, reduction=, varied values]
    entry: multilabel_margin_loss_forward
    lines: {multilabel_margin_loss_forward: [42, 45]}
triggers:
  - {ops: [multilabel_margin_loss], traits: [integer]}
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
  - device: cpu
    model: sm90, simulated
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, triton: 3.9.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      unsqueeze = torch.ops.aten.unsqueeze.default(arg0_1, 0)
      unsqueeze_1 = torch.ops.aten.unsqueeze.default(arg1_1, 0)
      arange = torch.ops.aten.arange.default(1, device = device(type='cpu'), pin_memory = False)
      eq = torch.ops.aten.eq.Scalar(unsqueeze_1, -1)
      scalar_tensor = torch.ops.aten.scalar_tensor.default(1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
      where = torch.ops.aten.where.self(eq, arange, scalar_tensor)
      amin = torch.ops.aten.amin.default(where, [-1], True)
      lt = torch.ops.aten.lt.Tensor(arange, amin)
      scalar_tensor_1 = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
      where_1 = torch.ops.aten.where.self(lt, unsqueeze_1, scalar_tensor_1)
      gather = torch.ops.aten.gather.default(unsqueeze, -1, where_1)
      scalar_tensor_2 = torch.ops.aten.scalar_tensor.default(-1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
      where_2 = torch.ops.aten.where.self(lt, unsqueeze_1, scalar_tensor_2)
      unsqueeze_2 = torch.ops.aten.unsqueeze.default(where_2, -1)
      eq_1 = torch.ops.aten.eq.Tensor(arange, unsqueeze_2)
      any_1 = torch.ops.aten.any.dim(eq_1, 1)
      permute = torch.ops.aten.permute.default(gather, [1, 0])
      unsqueeze_3 = torch.ops.aten.unsqueeze.default(permute, -1)
      rsub = torch.ops.aten.rsub.Scalar(unsqueeze_3, 1.0)
      add = torch.ops.aten.add.Tensor(rsub, unsqueeze)
      clamp_min = torch.ops.aten.clamp_min.default(add, 0)
      div = torch.ops.aten.div.Tensor(clamp_min, 1)
      scalar_tensor_3 = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
      where_3 = torch.ops.aten.where.self(any_1, scalar_tensor_3, div)
      permute_1 = torch.ops.aten.permute.default(lt, [1, 0])
      unsqueeze_4 = torch.ops.aten.unsqueeze.default(permute_1, -1)
      scalar_tensor_4 = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
      where_4 = torch.ops.aten.where.self(unsqueeze_4, where_3, scalar_tensor_4)
      sum_1 = torch.ops.aten.sum.dim_IntList(where_4, [0, -1])
      return (sum_1,)
upstream: null
