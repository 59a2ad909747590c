format: 3
title: neg_ then getitem then contiguous of a strided tensor returns its input, not a copy
kind: alias
severity: bug
signature: inductor/aot-autograd/alias/contiguous+getitem/fused,strided
replay: python -m fuzz replay crashes/alias-getitem-contiguous-371937.yaml
program:
  inputs:
    base: {dtype: float32, shape: [6], values: [-1.0, 1.0, -2.0, 0.0, -3.0, -4.0]}
  setup:
    - x = base[..., ::2]
  body:
    - neg_(x)
    - y1 = x[1:]
    - y2 = contiguous(y1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  with: x
  eager: false
  compiled: true
first_wrong_stage: aot_eager
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: alias
    needs: [op contiguous, op getitem, strided]
    may_need: [memory_format=, op clone, op neg, op slice, particular values, varied values]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: alias
    needs: [op contiguous, op getitem, strided]
    may_need: [memory_format=, op clone, op neg, op slice, particular values, varied values]
triggers:
  - {ops: [contiguous, getitem], traits: [strided]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      arg0_1 = next(args_iter)
      args_list.clear()
      neg = torch.ops.aten.neg.default(arg0_1)
      copy_ = torch.ops.aten.copy_.default(arg0_1, neg)
      slice_2 = torch.ops.aten.slice.Tensor(neg, 0, 1, 9223372036854775807)
      return (slice_2,)
upstream: null
