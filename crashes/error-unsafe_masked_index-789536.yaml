format: 3
title: '_unsafe_masked_index of a bool tensor raises AssertionError: size=, stride='
kind: error
severity: bug
reason: 'AssertionError: size=, stride= in ir.__init__ < ir.as_exact_strides'
signature: 'inductor/lowering aten._unsafe_masked_index.default/error/AssertionError: size=, stride= in ir'
replay: python -m fuzz replay crashes/error-unsafe_masked_index-789536.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
    b: {dtype: int64, shape: [1], values: [1]}
    a: {dtype: bool, shape: [1, 1], values: [false]}
  body:
    - y = _unsafe_masked_index(x, a, [b], 2)
  outputs: [y]
compile: {backend: inductor, device: cpu}
divergence:
  message: size=[1], stride=[1, 1]
  frames: [ir.__init__, ir.as_exact_strides]
  exception: AssertionError
  raised_in: __init__ (_inductor/ir.py)
first_wrong_stage: inductor
blame: raised in __init__ (_inductor/ir.py)
cured_by: [lowering aten._unsafe_masked_index.default]
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    parts: [aten._unsafe_masked_index]
    harm: error
    words: 'AssertionError: size=, stride= in ir'
    gist: size=, stride=
    may_need: [fill=, integer]
  - release: 2.13.0+cpu
    stage: cpp
    parts: [aten._unsafe_masked_index]
    harm: error
    words: 'AssertionError: size=, stride= in ir'
    gist: size=, stride=
    may_need: [bool, fill=, integer]
triggers:
  - {ops: [_unsafe_masked_index], traits: [bool, integer]}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1, arg1_1, arg2_1):
      _unsafe_masked_index = torch.ops.aten._unsafe_masked_index.default(arg0_1, arg1_1, [arg2_1], 2)
      return (_unsafe_masked_index,)
upstream: null
