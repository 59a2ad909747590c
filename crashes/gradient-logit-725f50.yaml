format: 3
title: logit of a transposed tensor gives the wrong gradient
kind: gradient
severity: bug
signature: inductor/aot-autograd/result/op logit,particular values,strided
replay: python -m fuzz replay crashes/gradient-logit-725f50.yaml
program:
  inputs:
    base: {dtype: float32, shape: [2, 2], requires_grad: true, values: [-0.0, 0.0, 2.5, -1.0]}
  setup:
    - x = permute(base, [1, 0])
  body:
    - y = logit(x)
  outputs: [y]
  backward: true
  cotangents: [203]
compile: {backend: inductor, device: cpu}
divergence:
  where: base
  element: [0, 0]
  eager: -.inf
  compiled: .inf
  float64: -.inf
  wrong: 1 of 4
  dynamo_same: true
  proved_by: exact arithmetic
first_wrong_stage: aot_eager
related:
  - gradient-split-e2fea8.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: result
    needs: [op logit, particular values, strided, varied values]
    may_need: [0-d, bool, device=, dtype=, extreme, fill_value=, layout=, op clone, op copy, op div, op
        full, op ge, op gt, op le, op log, op logical_and, op logit_backward, op lt, op mul, op new_empty_strided,
      op new_full, op permute, op rsub, op scalar_tensor, op sub, op to, op true_divide, op view, op where,
      other=, other=0, other=1, other=negative, pin_memory=False, s=, s=negative, self=, self=1, self=negative,
      size=, 'size=[]', stride=]
triggers:
  - {ops: [logit], traits: [backward, strided]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      primals_1 = next(args_iter)
      tangents_1 = next(args_iter)
      args_list.clear()
      logit_backward = torch.ops.aten.logit_backward.default(tangents_1, primals_1)
      return (logit_backward,)
upstream: null
