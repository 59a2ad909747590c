format: 3
title: multi_margin_loss with reduction='none' returns shape [1], not []
kind: shape
severity: bug
signature: inductor/decomposition aten.multi_margin_loss.default/shape
replay: python -m fuzz replay crashes/shape-multi_margin_loss-c2ca2f.yaml
program:
  inputs:
    a: {dtype: int64, shape: [], values: [0]}
    x: {dtype: float32, shape: [1], values: [0.0]}
  body:
    - y = multi_margin_loss(x, a, reduction='none')
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: []
  compiled: [1]
first_wrong_stage: aot_eager
blame: multi_margin_loss, in the decomposition of aten.multi_margin_loss.default (_decomp/decompositions.py:5708)
cured_by: [decomposition aten.multi_margin_loss.default]
diagnoses:
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.multi_margin_loss]
    harm: result
    needs: [0-d, reduction=]
    may_need: [integer, margin=, margin=1, particular values, reduction=0, varied values]
    entry: multi_margin_loss
    lines: {multi_margin_loss: [41, 44]}
triggers:
  - {ops: [multi_margin_loss], traits: [integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      arg1_1 = next(args_iter)
      args_list.clear()
      unsqueeze = torch.ops.aten.unsqueeze.default(arg0_1, 0)
      view = torch.ops.aten.view.default(arg1_1, [1])
      unsqueeze_1 = torch.ops.aten.unsqueeze.default(view, 1)
      gather = torch.ops.aten.gather.default(unsqueeze, 1, unsqueeze_1)
      rsub = torch.ops.aten.rsub.Scalar(gather, 1.0)
      add = torch.ops.aten.add.Tensor(rsub, unsqueeze)
      clamp_min = torch.ops.aten.clamp_min.default(add, 0)
      arange = torch.ops.aten.arange.default(1, device = device(type='cpu'), pin_memory = False)
      ne = torch.ops.aten.ne.Tensor(arange, unsqueeze_1)
      scalar_tensor = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
      where = torch.ops.aten.where.self(ne, clamp_min, scalar_tensor)
      mean = torch.ops.aten.mean.dim(where, [1])
      return (mean,)
also_named:
  - inductor/aot-autograd/shape/multi_margin_loss
upstream: null
