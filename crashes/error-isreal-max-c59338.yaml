format: 3
title: 'isreal then max raises ValueError: The argument True is not comparable'
kind: error
severity: bug
reason: 'ValueError: The argument True is not comparable. in functions._new_args_filter < functions.__new__'
signature: inductor/cpp/feature unrolled reductions/error/reductions of bool
replay: python -m fuzz replay crashes/error-isreal-max-c59338.yaml
program:
  inputs:
    x: {dtype: float32, shape: [2, 2], values: [0.0, -1.0, -2.0, -3.0]}
  body:
    - y1 = isreal(x)
    - y2, y3 = max(y1, dim=-1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: The argument 'True' is not comparable.
  frames: [functions._new_args_filter, functions.__new__]
  exception: ValueError
  raised_in: _new_args_filter (utils/_sympy/functions.py)
first_wrong_stage: inductor
blame: raised in _new_args_filter (utils/_sympy/functions.py)
cured_by: [feature unrolled reductions]
diagnoses:
  - release: 2.13.0+cpu
    stage: cpp
    harm: error
    words: 'ValueError: The argument True is not comparable. in functions'
    gist: The argument True is not comparable.
    may_need: [bool, device=, dtype=, fill_value=True, layout=, memory_format=, pin_memory=False, size=]
triggers:
  - {ops: [isreal, max], traits: [bool]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      full_default = torch.ops.aten.full.default([2, 2], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      max_1 = torch.ops.aten.max.dim(full_default, -1)
      getitem = max_1[0]
      return (getitem,)
upstream: null
