format: 3
title: 'div then mul then add raises AttributeError: float object has no attribute meta'
kind: error
severity: bug
reason: 'AttributeError: float object has no attribute meta in post_grad._is_addcdiv_fma_eligible < pattern_matcher.apply'
signature: 'inductor/error/AttributeError: number object has no attribute meta in post_grad'
replay: python -m fuzz replay crashes/error-mul-add-bbbbe3.yaml
program:
  inputs:
    x: {dtype: float32, shape: [1], values: [-1.0]}
  body:
    - y1 = div(x, 2.5)
    - y2 = mul(y1, 0)
    - y3 = add(2.5, y2)
  outputs: [y3]
compile: {backend: inductor, device: cpu}
divergence:
  message: '''float'' object has no attribute ''meta'''
  frames: [post_grad._is_addcdiv_fma_eligible, pattern_matcher.apply]
  exception: AttributeError
  raised_in: _is_addcdiv_fma_eligible (_inductor/fx_passes/post_grad.py)
first_wrong_stage: inductor
blame: raised in _is_addcdiv_fma_eligible (_inductor/fx_passes/post_grad.py)
diagnoses:
  - release: 2.16.0+cu132
    stage: cpp
    harm: error
    words: 'AttributeError: number object has no attribute meta in post_grad'
    gist: number object has no attribute meta
    may_need: [other=, self=]
triggers:
  - {ops: [div, mul], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
    absent: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
generated: |-
  def forward(self, arg0_1):
      div = torch.ops.aten.div.Tensor(arg0_1, 2.5)
      mul = torch.ops.aten.mul.Tensor(div, 0)
      add = torch.ops.aten.add.Tensor(2.5, mul)
      return (add,)
upstream: null
