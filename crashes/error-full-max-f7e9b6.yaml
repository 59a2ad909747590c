format: 3
title: 'full then max raises ValueError: The argument False is not comparable'
kind: error
severity: bug
reason: 'ValueError: The argument False is not comparable. in functions._new_args_filter < functions.__new__'
signature: 'inductor/cpp/ValueError: The argument False is not comparable. in functions/particular arguments'
replay: python -m fuzz replay crashes/error-full-max-f7e9b6.yaml
program:
  inputs: {}
  body:
    - y1 = full([2, 2, 63], False)
    - y2, y3 = max(y1, dim=1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  message: The argument 'False' is not comparable.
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
    words: 'ValueError: The argument False is not comparable. in functions'
    gist: The argument False is not comparable.
    needs: [particular arguments]
    may_need: [bool, device=, dtype=, fill_value=False, particular sizes, pin_memory=False, size=]
triggers:
  - {ops: [max], traits: [bool]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self):
      full_default = torch.ops.aten.full.default([2, 2, 63], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      max_1 = torch.ops.aten.max.dim(full_default, 1)
      getitem = max_1[0]
      return (getitem,)
upstream: null
