format: 3
title: full then cumsum to int64 returns dtype float32, not int64
kind: dtype
severity: bug
signature: inductor/pattern pointless_cumsum_replacement
replay: python -m fuzz replay crashes/dtype-full-cumsum-547057.yaml
program:
  inputs: {}
  body:
    - y1 = full([1], -0.0)
    - y2 = cumsum(y1, dim=0, dtype=int64)
  outputs: [y2]
compile: {backend: inductor, device: cpu}
divergence:
  where: y2
  eager: int64
  compiled: float32
first_wrong_stage: inductor
blame: pointless_cumsum_replacement (_inductor/fx_passes/post_grad.py:988)
cured_by: [pattern pointless_cumsum_replacement]
related:
  - error-setitem-cumsum-36b24e.yaml
  - stride-full-cumsum-b48bd7.yaml
diagnoses:
  - release: 2.13.0+cpu
    stage: pattern
    parts: [pointless_cumsum_replacement]
    harm: result
    may_need: [device=, dtype=, fill_value=, particular arguments, particular sizes, particular values,
      pin_memory=False, size 1, size=, varied values]
    entry: pointless_cumsum_replacement
    lines: {pointless_cumsum_replacement: [22, 26, 35, 37], pointless_cumsum_replacement/repl: [1, 2,
        4, 5, 6]}
triggers:
  - {ops: [cumsum], traits: []}
seen:
  - device: cpu
    model: avx2
    reproduced: 1 of 1
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
  - device: cpu
    model: avx512
    reproduced: 3 of 3
    first: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    last: {torch: 2.13.0+cpu, commit: cf30153c4c, compiler: g++ 12.2.0}
    fixed: {torch: 2.16.0+cu132, commit: 3136e671b6, compiler: g++ 12.2.0}
generated: |-
  def forward(self):
      full_default = torch.ops.aten.full.default([1], -0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
      iota_default = torch.ops.prims.iota.default(1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
      mul_tensor = torch.ops.aten.mul.Tensor(iota_default, 1)
      add_tensor = torch.ops.aten.add.Tensor(mul_tensor, 1)
      convert_element_type_default = torch.ops.prims.convert_element_type.default(add_tensor, torch.float32)
      mul_tensor_1 = torch.ops.aten.mul.Tensor(convert_element_type_default, -0.0)
      expand_default = torch.ops.aten.expand.default(mul_tensor_1, [1])
      return (expand_default,)
also_named:
  - 'inductor/error/IndexError: tuple index out of range in post_grad.repl < proxy_tensor.wrapped'
  - inductor/lowering/dtype/cumsum/fused
  - inductor/lowering/stride/cumsum/fused
  - inductor/pattern/pointless_cumsum_replacement/result/bool
  - inductor/pattern/pointless_cumsum_replacement/result/integer
other_programs:
  - title: full to int64 then cumsum returns dtype float32, not int64
    kind: dtype
    severity: bug
    program:
      inputs: {}
      body:
        - y1 = full([6, 4, 12], 1.0, dtype=int64)
        - y2 = cumsum(y1, -2)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      eager: int64
      compiled: float32
    first_wrong_stage: inductor
    blame: pointless_cumsum_replacement (_inductor/fx_passes/post_grad.py:975)
    cured_by: [pattern pointless_cumsum_replacement]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [pointless_cumsum_replacement]
        harm: result
        needs: [integer]
        may_need: [device=, dim=negative, dtype=, fill_value=, particular arguments, particular sizes,
          particular values, pin_memory=False, size=, varied values]
        entry: pointless_cumsum_replacement
        lines: {pointless_cumsum_replacement: [24]}
    triggers:
      - {ops: [cumsum], traits: [integer]}
    generated: |-
      def forward(self):
          full_default = torch.ops.aten.full.default([6, 4, 12], 1.0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          iota_default = torch.ops.prims.iota.default(4, start = 1, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
          mul_tensor = torch.ops.aten.mul.Tensor(iota_default, 1.0)
          view_default = torch.ops.aten.view.default(mul_tensor, [1, 4, 1])
          expand_default = torch.ops.aten.expand.default(view_default, [6, 4, 12])
          return (expand_default,)
  - title: ones to bool then cumsum to float16 returns dtype int64, not float16
    kind: dtype
    severity: bug
    program:
      inputs: {}
      body:
        - y1 = ones(3, 5, dtype=bool)
        - y2 = cumsum(y1, -1, dtype=float16)
      outputs: [y2]
    compile: {backend: inductor, device: cpu}
    divergence:
      where: y2
      eager: float16
      compiled: int64
    first_wrong_stage: inductor
    blame: pointless_cumsum_replacement (_inductor/fx_passes/post_grad.py:975)
    cured_by: [pattern pointless_cumsum_replacement]
    diagnoses:
      - release: 2.13.0+cpu
        stage: pattern
        parts: [pointless_cumsum_replacement]
        harm: result
        needs: [bool]
        may_need: [device=, dim=negative, dtype=, layout=, particular arguments, particular sizes, particular
            values, pin_memory=False, size=, varied values]
        entry: pointless_cumsum_replacement
        lines: {pointless_cumsum_replacement: [24]}
    triggers:
      - {ops: [cumsum, ones], traits: [bool]}
    generated: |-
      def forward(self):
          full_default = torch.ops.aten.full.default([3, 5], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
          iota_default = torch.ops.prims.iota.default(5, start = 1, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
          mul_tensor = torch.ops.aten.mul.Tensor(iota_default, True)
          view_default = torch.ops.aten.view.default(mul_tensor, [1, 5])
          expand_default = torch.ops.aten.expand.default(view_default, [3, 5])
          return (expand_default,)
upstream: null
# This join is model-labelled.
same_as:
  - inductor/pattern pointless_cumsum_replacement
  - inductor/pattern/pointless_cumsum_replacement/result/bool
  - inductor/pattern/pointless_cumsum_replacement/result/integer
