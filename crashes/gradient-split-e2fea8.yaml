format: 3
title: split of a strided tensor gives the wrong gradient
kind: gradient
severity: bug
signature: inductor/aot-autograd/gradient/split/backward,cotangents,strided
replay: python -m fuzz replay crashes/gradient-split-e2fea8.yaml
program:
  inputs:
    base: {dtype: float32, shape: [8], requires_grad: true, values: [1.0, 4.0, 0.0, 2.0, -2.0, -3.0, -1.0,
        3.0]}
  setup:
    - x = unfold(base, 0, 7, 1)
  body:
    - y1, y2 = split(x, [5, 2], -1)
  outputs: [y1]
  backward: true
  cotangents: [381]
compile: {backend: inductor, device: cpu}
divergence:
  where: base
  element: [4]
  eager: -4.0
  compiled: -12.0
  float64: -4.0
  wrong: 4 of 8
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: aot_eager
diagnoses:
  - release: 2.16.0+cu132
    stage: aot-autograd
    harm: result
    needs: [op split, particular sizes, strided]
    may_need: [accumulate=True, destination=, destination=1, device=, dtype=, end=, fill_value=, fill_value=0,
      input_sizes=, integer, layout=, length=, op _unsafe_index_put, op alias, op arange, op cat, op clone,
      op detach, op flatten, op full, op index_put, op iota, op movedim, op new_zeros, op split_with_sizes,
      op unfold, op unfold_backward, op view, op zeros, particular arguments, pin_memory=False, requires_grad=False,
      size=, source=, source=negative, split_sizes=, start=, start=0, step=, step=1]
  - release: 2.13.0+cpu
    stage: aot-autograd
    harm: result
    needs: [op split, particular sizes, strided]
    may_need: [accumulate=True, destination=, destination=1, device=, dtype=, end=, fill_value=, fill_value=0,
      input_sizes=, integer, layout=, length=, op _unsafe_index_put, op alias, op arange, op cat, op clone,
      op detach, op flatten, op full, op index_put, op iota, op movedim, op new_zeros, op split_with_sizes,
      op unfold, op unfold_backward, op view, op zeros, particular arguments, pin_memory=False, requires_grad=False,
      size=, source=, source=negative, split_sizes=, start=, start=0, step=, step=1]
triggers:
  - {ops: [split], traits: [backward, strided]}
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
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, args_list):
      args_iter = iter(args_list)
      tangents_1 = next(args_iter)
      args_list.clear()
      zeros = torch.ops.aten.zeros.default([2, 2], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
      cat = torch.ops.aten.cat.default([tangents_1, zeros], 1)
      return (cat,)
upstream: null
