format: 3
title: full to uint8 then cumsum returns -5, not 1275
kind: value
severity: bug
signature: inductor/pattern/pointless_cumsum_replacement/result/fill_value=negative,integer
replay: python -m fuzz replay crashes/value-full-cumsum-b97761.yaml
program:
  inputs: {}
  body:
    - y1 = full([2, 17, 5], -1, dtype=uint8)
    - y2 = cumsum(y1, -1)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  element: [0, 0, 4]
  eager: 1275
  compiled: -5
  float64: 1275
  wrong: 170 of 170
  dynamo_same: false
  proved_by: exact arithmetic
first_wrong_stage: inductor
blame: pointless_cumsum_replacement (_inductor/fx_passes/post_grad.py:1380)
cured_by: [pattern pointless_cumsum_replacement]
related:
  - dtype-full-cumsum-547057.yaml
  - error-setitem-cumsum-36b24e.yaml
  - stride-full-cumsum-b48bd7.yaml
diagnoses:
  - release: 2.16.0+cu132
    stage: pattern
    parts: [pointless_cumsum_replacement]
    harm: result
    needs: [fill_value=negative, integer]
    may_need: [device=, dtype=, fill_value=, particular arguments, particular sizes, pin_memory=False,
      size=]
    entry: pointless_cumsum_replacement
    lines: {pointless_cumsum_replacement: [28, 30, 37]}
triggers:
  - {ops: [cumsum], traits: [integer]}
seen:
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self):
      full = torch.ops.aten.full.default([2, 17, 5], -1, dtype = torch.uint8, device = device(type='cpu'), pin_memory = False)
      iota_default = torch.ops.prims.iota.default(5, start = 1, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      mul_tensor = torch.ops.aten.mul.Tensor(iota_default, -1)
      view_default = torch.ops.aten.view.default(mul_tensor, [1, 1, 5])
      expand_default = torch.ops.aten.expand.default(view_default, [2, 17, 5])
      return (expand_default,)
upstream: null
