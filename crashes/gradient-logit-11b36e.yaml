format: 3
title: logit gives the wrong gradient
kind: gradient
severity: bug
signature: inductor/decomposition/aten.logit_backward/result/particular values
replay: python -m fuzz replay crashes/gradient-logit-11b36e.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], requires_grad: true, values: [-0.0]}
  body:
    - y = logit(x)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: x
  element: [0]
  eager: .inf
  compiled: -.inf
  float64: .inf
  wrong: 1 of 1
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager_decomp_partition
blame: logit_backward, in the decomposition of aten.logit_backward.default (_decomp/decompositions.py:1264)
cured_by: [decomposition aten.logit_backward.default]
diagnoses:
  - release: 2.13.0+cpu
    stage: decomposition
    parts: [aten.logit_backward]
    harm: result
    needs: [particular values, varied values]
    entry: logit_backward
    lines: {logit_backward: [5, 14, 15, 16, 17]}
triggers:
  - {ops: [logit], traits: [backward]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      primals_1 = next(args_iter)
      tangents_1 = next(args_iter)
      args_list.clear()
      sub_1 = torch.ops.aten.sub.Tensor(1.0, primals_1)
      mul = torch.ops.aten.mul.Tensor(primals_1, sub_1)
      div_1 = torch.ops.aten.div.Tensor(tangents_1, mul)
      full = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      ge = torch.ops.aten.ge.Scalar(primals_1, 0.0)
      le = torch.ops.aten.le.Scalar(primals_1, 1.0)
      logical_and = torch.ops.aten.logical_and.default(ge, le)
      where_2 = torch.ops.aten.where.self(logical_and, div_1, full)
      return (where_2,)
upstream: null
