format: 3
title: dropout of an empty tensor returns a tensor with a gradient
kind: gradient
severity: bug
reason: a gradient in place of requires_grad but no grad_fn
signature: inductor/decomposition/aten.dropout/a gradient in place of requires_grad but no grad_fn/empty
replay: python -m fuzz replay crashes/gradient-dropout-26353f.yaml
program:
  inputs:
    x: {dtype: float32, shape: [0], requires_grad: true, values: []}
  body:
    - y = dropout(x)
  outputs: [y]
  backward: true
compile: {backend: inductor, device: cpu}
divergence:
  where: y
  eager: requires_grad but no grad_fn
  compiled: a gradient
  aspect: history
first_wrong_stage: aot_eager
blame: dropout, in the decomposition of aten.dropout.default (_decomp/decompositions.py:1313)
cured_by: [decomposition aten.dropout.default]
related:
  - alias-dropout-ef9e3a.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: decomposition
    parts: [aten.dropout]
    harm: result
    words: a gradient in place of requires_grad but no grad_fn
    needs: [empty]
    may_need: [0-d, device=, dtype=, fill_value=, fill_value=1, layout=, memory_format=, particular sizes,
      pin_memory=False, size=, 'size=[]', sliced, stride=]
triggers:
  - {ops: [dropout], traits: [backward, empty]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      getitem_1 = next(args_iter)
      tangents_1 = next(args_iter)
      args_list.clear()
      native_dropout_backward = torch.ops.aten.native_dropout_backward.default(tangents_1, getitem_1, 2.0)
      return (native_dropout_backward,)
upstream: null
